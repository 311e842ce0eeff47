import {
  Button,
  ChakraProvider,
  Drawer,
  DrawerBody,
  DrawerCloseButton,
  DrawerContent,
  DrawerOverlay,
} from "@chakra-ui/react";
import { createContext, useContext, useState } from "react";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const Store = createContext();
const price = new Intl.NumberFormat("es-MX", { style: "currency", currency: "MXN" }).format;
const FIELDS = Object.entries({
  email: "E-mail",
  name: "Nombre y apellidos",
  street: "Dirección",
  postcode: "Código postal",
  phone: "Teléfono",
});

function Lines() {
  const { cart } = useContext(Store);
  return cart?.count ? (
    <div>
      {cart.lines.map((l) => (
        <p key={l.id + l.variant}>
          {l.name} {l.variant} × {l.quantity}
        </p>
      ))}
      <p>Total: {price(cart.total)}</p>
    </div>
  ) : (
    <p>Tu cesta está vacía</p>
  );
}

function Home() {
  const { add, setOpen } = useContext(Store);
  const [all] = useJson("/api/tienda/products");
  return (
    <div className="grid">
      {all?.map((p) => (
        <article key={p.id}>
          <img src="/assets/photo.svg" alt="" width="220" />
          <h3>{p.name}</h3>
          <p>{price(p.price)}</p>
          <Button onClick={() => add(p.id).then(() => setOpen(true))}>Agregar</Button>
        </article>
      ))}
    </div>
  );
}

function Product() {
  const { add, go } = useContext(Store);
  const [p] = useJson(`/api/tienda/products/${useParams().id}`);
  return (
    p && (
      <div className="grid">
        <img src="/assets/photo.svg" alt={p.name} width="220" height="220" />
        <div id="buy" style={{ width: 420 }}>
          <h1>{p.name}</h1>
          <p>{price(p.price)}</p>
          <button type="button" onClick={() => add(p.id).then(() => go("/carrito"))}>
            Añadir a la cesta
          </button>
        </div>
      </div>
    )
  );
}

function Cart() {
  const { cart } = useContext(Store);
  return (
    <>
      <h1>Cesta</h1>
      <Lines />
      {cart?.count > 0 && (
        <div>
          <Link className="btn" to="/pago">
            Tramitar pedido
          </Link>
        </div>
      )}
    </>
  );
}

function Checkout() {
  const [session] = useJson("/api/tienda/checkout");
  const submit = (event) => {
    event.preventDefault();
    post("/api/tienda/orders", event.currentTarget).then(() => location.assign("/"));
  };
  return (
    session?.count > 0 && (
      <form onSubmit={submit}>
        <h1>Datos de envío</h1>
        {FIELDS.map(([name, label]) => (
          <p key={name}>
            <label>
              {label} <input name={name} required />
            </label>
          </p>
        ))}
        <Lines />
        <button type="submit">Pagar ahora</button>
      </form>
    )
  );
}

function Layout() {
  const { cart, open, setOpen, go } = useContext(Store);
  return (
    <>
      <header>
        <Link to="/">
          <strong>Palma Mixteca</strong>
        </Link>
        <Link to="/carrito">
          Cesta (<span id="count">{cart?.count ?? 0}</span>)
        </Link>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Home />} />
          <Route path="/producto/:id" element={<Product />} />
          <Route path="/carrito" element={<Cart />} />
          <Route path="/pago" element={<Checkout />} />
        </Routes>
      </main>
      <Drawer isOpen={open} onClose={() => setOpen(false)}>
        <DrawerOverlay />
        <DrawerContent>
          <DrawerCloseButton />
          <DrawerBody>
            <Lines />
            <Button
              className="pagar"
              onClick={() => {
                setOpen(false);
                go("/pago");
              }}
            >
              Continuar compra
            </Button>
          </DrawerBody>
        </DrawerContent>
      </Drawer>
    </>
  );
}

function App() {
  const [cart, setCart] = useJson("/api/tienda/cart");
  const [open, setOpen] = useState(false);
  const go = useNavigate();
  const add = (id, choices) => post("/api/tienda/cart/items", { id, ...choices }).then(setCart);
  return (
    <Store.Provider value={{ cart, setCart, add, open, setOpen, go }}>
      <Layout />
    </Store.Provider>
  );
}

mount(
  <ChakraProvider>
    <BrowserRouter>
      <App />
    </BrowserRouter>
  </ChakraProvider>,
);
