import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const price = new Intl.NumberFormat("en-NZ", { style: "currency", currency: "NZD" }).format;
const FIELDS = {
  email: "E-mail",
  name: "Full name",
  street: "Street address",
  postcode: "Postal code",
  phone: "Phone",
};

function Catalog() {
  const [products] = useJson("/api/products");
  return (
    <div className="grid">
      {products?.map((p) => (
        <Link key={p.id} to={`/clocks/${p.id}`}>
          <img src="/assets/photo.svg" alt="" width="240" />
          <h2>{p.name}</h2>
          {price(p.price)}
        </Link>
      ))}
    </div>
  );
}

function Product() {
  const [p] = useJson(`/api/products/${useParams().id}`);
  const go = useNavigate();
  if (!p) return <progress />;
  const add = () => post("/api/cart/items", { id: p.id, quantity: 1 });
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt={p.name} width="400" />
      <div style={{ width: 380 }}>
        <h1>{p.name}</h1>
        <p>{price(p.price)}</p>
        <button type="button" onClick={() => add().then(() => go("/cart"))}>
          Add to cart
        </button>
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
  const [cart] = useJson("/api/cart");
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
  const [cart] = useJson("/api/checkout");
  const [done, setDone] = useState(false);
  if (done) return <h1>✓ #1001</h1>;
  if (!cart) return <progress />;
  if (!cart.count) return <p>Your cart is empty</p>;
  return (
    <form
      onSubmit={(e) => {
        e.preventDefault();
        post("/api/orders", e.target).then(() => setDone(true));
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
      <Link to="/">Hauraki Tide Clocks</Link>
      <Link to="/cart">Cart</Link>
    </header>
    <main>
      <Routes>
        <Route path="/" element={<Catalog />} />
        <Route path="/clocks/:id" element={<Product />} />
        <Route path="/cart" element={<Cart />} />
        <Route path="/checkout" element={<Checkout />} />
      </Routes>
    </main>
  </BrowserRouter>,
);
