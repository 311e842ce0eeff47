import { useState } from "react";
import { HashRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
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

function List() {
  const [products] = useJson("/api/products");
  return (
    <div className="grid">
      {products?.map((p) => (
        <article key={p.id}>
          <Link to={`/item/${p.id}`}>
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
  const go = useNavigate();
  if (!p) return null;
  const add = () => post("/api/cart/items", { id: p.id, quantity: 1 });
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt={p.name} width="420" />
      <div style={{ width: 400 }}>
        <h1>{p.name}</h1>
        <p>{price(p.price)}</p>
        <button type="button" id="add" onClick={() => add().then(() => go("/basket"))}>
          Add to cart
        </button>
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
  const go = useNavigate();
  if (!cart) return null;
  if (!cart.count) return <p>Your cart is empty</p>;
  return (
    <>
      <h1>Cart</h1>
      <Lines cart={cart} />
      <button
        type="button"
        id="next"
        onClick={() =>
          fetch("/basket", {
            method: "POST",
            headers: { "Next-Action": "7f3a9c01be", "content-type": "application/json" },
            body: "[]",
          }).then(() => go("/thanks"))
        }
      >
        Continue
      </button>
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
  <HashRouter>
    <header>
      <Link to="/">
        <b>Deskside Lunch</b>
      </Link>
      <Link to="/">Shop</Link>
      <Link id="cart-link" to="/basket">
        Cart
      </Link>
    </header>
    <main>
      <Routes>
        <Route path="/" element={<List />} />
        <Route path="/item/:id" element={<Product />} />
        <Route path="/basket" element={<Cart />} />
        <Route path="/order/address" element={<Checkout />} />
        <Route path="/thanks" element={<h1>✓ #1001</h1>} />
      </Routes>
    </main>
  </HashRouter>,
);
