import { Button } from "@mui/material";
import { createContext, useContext, useState } from "react";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const Store = createContext();
const price = new Intl.NumberFormat("en-GB", { style: "currency", currency: "GBP" }).format;
const FIELDS = Object.entries({
  email: "E-mail",
  name: "Full name",
  street: "Street address",
  postcode: "Postal code",
  phone: "Phone",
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
      <p>Subtotal: {price(cart.total)}</p>
    </div>
  ) : (
    <p>Your cart is empty</p>
  );
}

function Home() {
  const [all] = useJson("/api/products");
  return (
    <div className="grid">
      {all?.map((p) => (
        <article key={p.id}>
          <Link to={`/fonts/${p.id}`}>
            <img src="/assets/photo.svg" alt={p.name} width="220" height="220" />
            <h3>{p.name}</h3>
          </Link>
          {price(p.price)}
        </article>
      ))}
    </div>
  );
}

function Product() {
  const [note, setNote] = useState("");
  const [p] = useJson(`/api/products/${useParams().id}`);
  return (
    p && (
      <div className="grid">
        <img src="/assets/photo.svg" alt={p.name} width="220" height="220" />
        <div id="buy" style={{ width: 420 }}>
          <h1>{p.name}</h1>
          <p>{price(p.price)}</p>
          <Button
            variant="contained"
            onClick={() =>
              fetch(location.pathname, {
                method: "POST",
                headers: { "Next-Action": "7f3c9a1be204", "content-type": "text/plain" },
                body: JSON.stringify([p.id]),
              }).then(() => setNote("It’s yours. We’ve emailed your receipt."))
            }
          >
            Get it for {price(p.price)}
          </Button>
          <p>{note}</p>
        </div>
      </div>
    )
  );
}

function Cart() {
  const { cart } = useContext(Store);
  return (
    <>
      <h1>Cart</h1>
      <Lines />
      {cart?.count > 0 && (
        <div>
          <Link className="btn" to="/checkout">
            Proceed to checkout
          </Link>
        </div>
      )}
    </>
  );
}

function Checkout() {
  const [session] = useJson("/api/checkout");
  const submit = (event) => {
    event.preventDefault();
    post("/api/orders", event.currentTarget).then(() => location.assign("/"));
  };
  return (
    session?.count > 0 && (
      <form onSubmit={submit}>
        <h1>Shipping address</h1>
        {FIELDS.map(([name, label]) => (
          <p key={name}>
            <label>
              {label} <input name={name} required />
            </label>
          </p>
        ))}
        <Lines />
        <button type="submit">Place order</button>
      </form>
    )
  );
}

function Layout() {
  const { cart } = useContext(Store);
  return (
    <>
      <header>
        <Link to="/">
          <strong>Small Caps Foundry</strong>
        </Link>
        <Link to="/cart">
          Cart (<span id="count">{cart?.count ?? 0}</span>)
        </Link>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Home />} />
          <Route path="/fonts/:id" element={<Product />} />
          <Route path="/cart" element={<Cart />} />
          <Route path="/checkout" element={<Checkout />} />
        </Routes>
      </main>
    </>
  );
}

function App() {
  const [cart, setCart] = useJson("/api/cart");
  const [open, setOpen] = useState(false);
  const go = useNavigate();
  const add = (id, choices) => post("/api/cart/items", { id, ...choices }).then(setCart);
  return (
    <Store.Provider value={{ cart, setCart, add, open, setOpen, go }}>
      <Layout />
    </Store.Provider>
  );
}

mount(
  <BrowserRouter>
    <App />
  </BrowserRouter>,
);
