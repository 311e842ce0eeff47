import {
  Button,
  ButtonGroup,
  ChakraProvider,
  Drawer,
  DrawerBody,
  DrawerCloseButton,
  DrawerContent,
  DrawerFooter,
  DrawerHeader,
  DrawerOverlay,
} from "@chakra-ui/react";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const price = new Intl.NumberFormat("es-PE", { style: "currency", currency: "PEN" }).format;
const FIELDS = { email: "Correo", name: "Nombres", address: "Dirección", phone: "Celular" };

function Catalog() {
  const [products = []] = useJson("/api/v1/products");
  return (
    <>
      <h1>Chumpis de Taquile</h1>
      <div className="grid">
        {products.map((product) => (
          <article key={product.id}>
            <Link to={`/producto/${product.id}`}>
              <img src="/assets/photo.svg" alt="" width="220" height="220" />
              <h3>{product.name}</h3>
            </Link>
            {price(product.price)}
          </article>
        ))}
      </div>
    </>
  );
}

function Product({ onAdded }) {
  const { id } = useParams();
  const [product] = useJson(`/api/v1/products/${id}`);
  const [largo, setLargo] = useState();
  if (!product) return <progress />;
  const add = (choices) => post("/api/v1/cart/items", { id, ...choices }).then(onAdded);
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt={product.name} width="340" height="340" />
      <div style={{ width: 320 }}>
        <h1>{product.name}</h1>
        <p>{price(product.price)}</p>
        <p>Largo:</p>
        <ButtonGroup my={3}>
          {product.options.largo.map((value) => (
            <Button key={value} variant={value === largo ? "solid" : "outline"} onClick={() => setLargo(value)}>
              {value}
            </Button>
          ))}
        </ButtonGroup>
        <Button width="full" colorScheme="red" isDisabled={!largo} onClick={() => add({ largo })}>
          {largo ? "Agregar a la bolsa" : "Elige un largo"}
        </Button>
      </div>
    </div>
  );
}

function Lines({ cart }) {
  if (cart.count === 0) return <p>Tu bolsa está vacía.</p>;
  return (
    <ul>
      {cart.lines.map((line) => (
        <li key={line.id + line.variant}>
          {line.name} {line.variant} × {line.quantity} <b>{price(line.price * line.quantity)}</b>
        </li>
      ))}
    </ul>
  );
}

function Checkout() {
  const [cart] = useJson("/api/v1/checkout");
  const [order, setOrder] = useState();
  if (!cart) return <progress />;
  if (order) return <h1>✓ #{order.number}</h1>;
  if (cart.count === 0) return <Lines cart={cart} />;
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        post("/api/v1/orders").then(setOrder);
      }}
    >
      <h1>Datos de entrega</h1>
      {Object.entries(FIELDS).map(([name, label]) => (
        <p key={name}>
          <label>
            {label} <input name={name} required style={{ border: "1px solid #999" }} />
          </label>
        </p>
      ))}
      <Lines cart={cart} />
      <button type="submit">Pagar</button>
    </form>
  );
}

function App() {
  const navigate = useNavigate();
  const [cart = { count: 0, lines: [] }, setCart] = useJson("/api/v1/cart");
  const [open, setOpen] = useState(false);
  const checkout = () => {
    setOpen(false);
    navigate("/checkout");
  };
  const added = (next) => {
    setCart(next);
    setOpen(true);
  };
  return (
    <>
      <header>
        <Link to="/">Chumpis de Taquile</Link>
        <Button onClick={() => setOpen(true)}>Mi bolsa ({cart.count})</Button>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Catalog />} />
          <Route path="/producto/:id" element={<Product onAdded={added} />} />
          <Route path="/checkout" element={<Checkout />} />
        </Routes>
      </main>
      <Drawer isOpen={open} onClose={() => setOpen(false)}>
        <DrawerOverlay />
        <DrawerContent>
          <DrawerCloseButton aria-label="Cerrar" />
          <DrawerHeader>Mi bolsa</DrawerHeader>
          <DrawerBody>
            <Lines cart={cart} />
          </DrawerBody>
          <DrawerFooter>
            <Button isDisabled={!cart.count} onClick={checkout}>
              Ir a pagar
            </Button>
          </DrawerFooter>
        </DrawerContent>
      </Drawer>
    </>
  );
}

mount(
  <ChakraProvider>
    <BrowserRouter>
      <App />
    </BrowserRouter>
  </ChakraProvider>,
);
