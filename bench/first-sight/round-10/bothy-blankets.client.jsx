import {
  Button,
  ChakraProvider,
  Drawer,
  DrawerCloseButton,
  DrawerContent,
  DrawerOverlay,
  Radio,
  RadioGroup,
} from "@chakra-ui/react";
import { useState } from "react";
import { HashRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const price = new Intl.NumberFormat("en-GB", { style: "currency", currency: "GBP" }).format;
const FIELDS = {
  email: "E-mail",
  name: "Full name",
  street: "Street address",
  postcode: "Postal code",
  phone: "Phone",
};

function List() {
  const [products] = useJson("/api/products");
  return (
    <div className="grid">
      {products?.map((p) => (
        <article key={p.id}>
          <Link to={`/p/${p.id}`}>
            <img src="/assets/photo.svg" alt="" width="220" />
            <h3>{p.name}</h3>
          </Link>
          {price(p.price)}
        </article>
      ))}
    </div>
  );
}

function Product() {
  const [p] = useJson(`/api/products/${useParams().id}`);
  const [open, setOpen] = useState(false);
  const [value, setValue] = useState(null);
  const go = useNavigate();
  if (!p) return null;
  const add = () => post("/api/cart/items", { id: p.id, quantity: 1, colour: value });
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt={p.name} width="420" />
      <div style={{ width: 400 }}>
        <h1>{p.name}</h1>
        <p>{price(p.price)}</p>
        <RadioGroup aria-label="Colour" onChange={setValue}>
          {p.options.colour.map((v) => (
            <Radio key={v} value={v} m={2}>
              {v}
            </Radio>
          ))}
        </RadioGroup>
        <Button id="add" isDisabled={!value} onClick={() => add().then(() => setOpen(true))}>
          Add to basket
        </Button>
        <Drawer isOpen={open} onClose={() => setOpen(false)}>
          <DrawerOverlay />
          <DrawerContent p={8}>
            <DrawerCloseButton />
            <h2>Your basket</h2>
            <p>{p.name}</p>
            <Button id="next" onClick={() => go("/checkout")}>
              Go to checkout
            </Button>
          </DrawerContent>
        </Drawer>
      </div>
    </div>
  );
}

const Lines = ({ cart }) => (
  <div>
    {cart.lines.map((line) => (
      <p key={line.id + line.variant}>
        {line.name} {line.variant} × {line.quantity}
      </p>
    ))}
    <p>Subtotal: {price(cart.total)}</p>
  </div>
);

function Cart() {
  const [cart] = useJson("/api/cart");
  if (!cart) return null;
  if (!cart.count) return <p>Your cart is empty</p>;
  return (
    <>
      <h1>Cart</h1>
      <Lines cart={cart} />
      <Link id="next" to="/checkout">
        Proceed to checkout
      </Link>
    </>
  );
}

function Checkout() {
  const [cart] = useJson("/api/checkout");
  const [done, setDone] = useState(false);
  if (!cart) return <progress />;
  if (done) return <h1>✓ #1001</h1>;
  if (!cart.count) return <p>Your cart is empty</p>;
  const send = (event) => {
    event.preventDefault();
    post("/api/orders", event.target).then(() => setDone(true));
  };
  return (
    <form onSubmit={send}>
      <h1>Shipping address</h1>
      {Object.entries(FIELDS).map(([name, label]) => (
        <p key={name}>
          <label>
            {label} <input name={name} required />
          </label>
        </p>
      ))}
      <Lines cart={cart} />
      <button type="submit">Place order</button>
    </form>
  );
}

mount(
  <ChakraProvider>
    <HashRouter>
      <header>
        <Link to="/">
          <b>Bothy Blankets</b>
        </Link>
        <Link to="/">Shop</Link>
        <Link id="cart-link" to="/cart">
          Cart
        </Link>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<List />} />
          <Route path="/p/:id" element={<Product />} />
          <Route path="/cart" element={<Cart />} />
          <Route path="/checkout" element={<Checkout />} />
          <Route path="/thanks" element={<h1>✓ #1001</h1>} />
        </Routes>
      </main>
    </HashRouter>
  </ChakraProvider>,
);
