import { Alert, Button } from "react-bootstrap";
import "bootstrap/dist/css/bootstrap.min.css";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const price = new Intl.NumberFormat("en-US", { style: "currency", currency: "USD" }).format;
const FIELDS = {
  email: "E-mail",
  name: "Full name",
  street: "Street address",
  postcode: "Postal code",
  phone: "Phone",
};

function Catalog() {
  const [products] = useJson("/v1/products");
  return (
    <div className="grid">
      {products?.map((p) => (
        <Link key={p.id} to={`/p/${p.id}`}>
          <img src="/assets/photo.svg" alt="" width="240" />
          <h2>{p.name}</h2>
          {price(p.price)}
        </Link>
      ))}
    </div>
  );
}

function Product() {
  const [p] = useJson(`/v1/products/${useParams().id}`);
  const [open, setOpen] = useState(false);
  const go = useNavigate();
  if (!p) return <progress />;
  const add = () => post("/v1/cart/items", { id: p.id, quantity: 1 });
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt={p.name} width="400" />
      <div style={{ width: 380 }}>
        <h1>{p.name}</h1>
        <p>{price(p.price)}</p>
        <Button
          id="add"
          onClick={() =>
            add().then(
              () => go("/cart"),
              () => setOpen(true),
            )
          }
        >
          Add to cart
        </Button>
        {open && <Alert variant="danger">We couldn't add that. Please try again later.</Alert>}
      </div>
    </div>
  );
}

const Summary = ({ cart }) => (
  <div>
    {cart.lines.map((l) => (
      <p key={l.id + l.variant}>
        {l.name} {l.variant} × {l.quantity}
      </p>
    ))}
    <b>Subtotal: {price(cart.total)}</b>
  </div>
);

function Cart() {
  const [cart] = useJson("/v1/cart");
  const go = useNavigate();
  if (!cart) return <progress />;
  if (!cart.count) return <p>Your cart is empty</p>;
  return (
    <>
      <h1>Cart</h1>
      <Summary cart={cart} />
      <button type="button" id="next" onClick={() => go("/checkout")}>
        Proceed to checkout
      </button>
    </>
  );
}

function Checkout() {
  const [cart] = useJson("/v1/checkout");
  const [done, setDone] = useState(false);
  if (done) return <h1>✓ #1001</h1>;
  if (!cart) return <progress />;
  if (!cart.count) return <p>Your cart is empty</p>;
  return (
    <form
      onSubmit={(e) => {
        e.preventDefault();
        post("/v1/orders", e.target).then(() => setDone(true));
      }}
    >
      <h1>Shipping address</h1>
      {Object.entries(FIELDS).map(([name, label]) => (
        <p key={name}>
          <label>
            {label} <input name={name} required />
          </label>
        </p>
      ))}
      <Summary cart={cart} />
      <button type="submit">Place order</button>
    </form>
  );
}

mount(
  <BrowserRouter>
    <header>
      <Link to="/">Cascade Gaiter Lab</Link>
      <Link to="/cart">Cart</Link>
    </header>
    <main>
      <Routes>
        <Route path="/" element={<Catalog />} />
        <Route path="/p/:id" element={<Product />} />
        <Route path="/cart" element={<Cart />} />
        <Route path="/checkout" element={<Checkout />} />
      </Routes>
    </main>
  </BrowserRouter>,
);
