import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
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

function Catalog() {
  const [products] = useJson("/bff/products");
  return (
    <div className="grid">
      {products?.map((p) => (
        <Link key={p.id} to={`/catalogue/${p.id}`}>
          <img src="/assets/photo.svg" alt="" width="240" />
          <h2>{p.name}</h2>
          {price(p.price)}
        </Link>
      ))}
    </div>
  );
}

function Product() {
  const [p] = useJson(`/bff/products/${useParams().id}`);
  const go = useNavigate();
  if (!p) return <progress />;
  const add = () => post("/bff/basket/items", { id: p.id, quantity: 1 });
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt={p.name} width="400" />
      <div style={{ width: 380 }}>
        <h1>{p.name}</h1>
        <p>{price(p.price)}</p>
        <button type="button" id="add" onClick={() => add().then(() => go("/basket"))}>
          Add to basket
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
  const [cart] = useJson("/bff/basket");
  const go = useNavigate();
  if (!cart) return <progress />;
  if (!cart.count) return <p>Your cart is empty</p>;
  return (
    <>
      <h1>Cart</h1>
      <Summary cart={cart} />
      <p>Account: Elm Road Surgery, 30 days net</p>
      <button
        type="button"
        id="next"
        onClick={() =>
          post("/graphql", {
            operationName: "CheckoutComplete",
            query: "mutation CheckoutComplete { checkoutComplete { number } }",
          }).then(() => go("/done"))
        }
      >
        Checkout
      </button>
    </>
  );
}

function Checkout() {
  const [cart] = useJson("/bff/checkout");
  const [done, setDone] = useState(false);
  if (done) return <h1>✓ #1001</h1>;
  if (!cart) return <progress />;
  if (!cart.count) return <p>Your cart is empty</p>;
  return (
    <form
      onSubmit={(e) => {
        e.preventDefault();
        post("/bff/orders", e.target).then(() => setDone(true));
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
      <Link to="/">Medisupply Direct</Link>
      <Link to="/basket">Cart</Link>
    </header>
    <main>
      <Routes>
        <Route path="/" element={<Catalog />} />
        <Route path="/catalogue/:id" element={<Product />} />
        <Route path="/basket" element={<Cart />} />
        <Route path="/delivery" element={<Checkout />} />
        <Route path="/done" element={<h1>Order #1001 placed</h1>} />
      </Routes>
    </main>
  </BrowserRouter>,
);
