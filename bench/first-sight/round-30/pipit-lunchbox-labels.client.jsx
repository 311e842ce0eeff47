import {
  Button,
  ChakraProvider,
  Drawer,
  DrawerBody,
  DrawerCloseButton,
  DrawerContent,
  DrawerHeader,
  DrawerOverlay,
  FormControl,
  FormLabel,
  Input,
} from "@chakra-ui/react";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const price = new Intl.NumberFormat("en-NZ", { style: "currency", currency: "NZD" }).format;

function Lines({ cart }) {
  return (
    <ul>
      {cart?.lines.map((line) => (
        <li key={line.id + line.variant}>
          {line.name} {line.variant} × {line.quantity} – {price(line.price * line.quantity)}
        </li>
      ))}
    </ul>
  );
}

function Home() {
  const [products] = useJson("/api/products");
  return (
    <div className="grid">
      {products?.map((p) => (
        <Link className="tile" key={p.id} to={`/products/${p.id}`}>
          <img src="/assets/photo.svg" alt="" width="220" />
          <h3>{p.name}</h3>
          {price(p.price)}
        </Link>
      ))}
    </div>
  );
}

function Product({ setCart, setOpen }) {
  const { id } = useParams();
  const [product] = useJson(`/api/products/${id}`);
  const [wording, choose] = useState(null);
  const add = async () => {
    setCart(await post("/api/cart/lines", { id, wording }));
    setOpen(true);
  };
  if (!product) return null;
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt={product.name} width="340" />
      <div>
        <h1>{product.name}</h1>
        <p>{price(product.price)}</p>
        <form
          onSubmit={(e) => {
            e.preventDefault();
            add();
          }}
        >
          <FormControl id="wording" isRequired my={4}>
            <FormLabel>Name to print</FormLabel>
            <Input maxLength={20} value={wording ?? ""} onChange={(e) => choose(e.target.value)} />
          </FormControl>
          <Button type="submit" colorScheme="teal">
            Add to cart
          </Button>
        </form>
      </div>
    </div>
  );
}

function Checkout() {
  const [cart] = useJson("/api/checkout");
  if (!cart?.count) return null;
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        post("/api/orders");
      }}
    >
      <h1>Your details</h1>
      {Object.entries({ email: "Email", name: "Full name", address: "Address", zip: "Postcode" }).map(
        ([name, label]) => (
          <FormControl key={name} isRequired>
            <FormLabel>{label}</FormLabel>
            <Input name={name} />
          </FormControl>
        ),
      )}
      <Lines cart={cart} />
      <button type="submit">Pay</button>
    </form>
  );
}

function App() {
  const [cart, setCart] = useJson("/api/cart");
  const [open, setOpen] = useState(false);
  const navigate = useNavigate();
  const go = (to) => {
    setOpen(false);
    navigate(to);
  };
  return (
    <>
      <header>
        <Link to="/">Pipit Labels</Link>
        <Button onClick={() => setOpen(true)}>Cart · {cart?.count ?? 0}</Button>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Home />} />
          <Route path="/products/:id" element={<Product setCart={setCart} setOpen={setOpen} />} />
          <Route path="/checkout" element={<Checkout />} />
        </Routes>
      </main>
      <Drawer isOpen={open} onClose={() => setOpen(false)}>
        <DrawerOverlay />
        <DrawerContent>
          <DrawerCloseButton />
          <DrawerHeader>Cart</DrawerHeader>
          <DrawerBody>
            <Lines cart={cart} />
            <Button isDisabled={!cart?.count} onClick={() => go("/checkout")}>
              Go to checkout
            </Button>
          </DrawerBody>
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
