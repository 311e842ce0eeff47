import { Dialog, DialogPanel, DialogTitle, Radio, RadioGroup } from "@headlessui/react";
import { useState } from "react";
import CookieConsent from "react-cookie-consent";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { answered, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const price = new Intl.NumberFormat("en-US", { style: "currency", currency: "USD" }).format;
const FIELDS = { email: "Email", name: "Full name", address: "Address", zip: "ZIP code" };

function Catalog() {
  const [products = []] = useJson("/api/storefront/products");
  return (
    <>
      <h1>Paloma</h1>
      <div className="grid">
        {products.map((product) => (
          <article key={product.id}>
            <Link to={`/products/${product.id}`}>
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
  const [product] = useJson(`/api/storefront/products/${id}`);
  const [size, setSize] = useState(null);
  if (!product) return <progress />;
  const add = (choices) => post("/api/storefront/cart/items", { id, ...choices }).then(onAdded);
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt={product.name} width="340" height="340" />
      <div style={{ width: 320 }}>
        <h1>{product.name}</h1>
        <p>{price(product.price)}</p>
        <RadioGroup
          aria-label="Choose a size"
          value={size}
          onChange={setSize}
          style={{ display: "flex", gap: 8, marginBottom: 16 }}
        >
          {product.options.size.map((value) => (
            <Radio
              key={value}
              value={value}
              disabled={product.soldOut.includes(value)}
              style={{
                padding: "8px 20px",
                border: `2px solid ${size === value ? "#43c" : "#ddd"}`,
                opacity: product.soldOut.includes(value) ? 0.3 : 1,
              }}
            >
              {value}
            </Radio>
          ))}
        </RadioGroup>
        <button type="button" disabled={!size} onClick={() => add({ size })}>
          Add to bag
        </button>
      </div>
    </div>
  );
}

function Lines({ cart }) {
  if (cart.count === 0) return <p>Nothing here yet.</p>;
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
  const [cart] = useJson("/api/storefront/checkout");
  const [order, setOrder] = useState();
  if (!cart) return <progress />;
  if (order) return <h1>✓ #{order.number}</h1>;
  if (cart.count === 0) return <Lines cart={cart} />;
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        post("/api/storefront/orders").then(setOrder);
      }}
    >
      <h1>Delivery details</h1>
      {Object.entries(FIELDS).map(([name, label]) => (
        <p key={name}>
          <label>
            {label} <input name={name} required style={{ border: "1px solid #999" }} />
          </label>
        </p>
      ))}
      <Lines cart={cart} />
      <button type="submit">Pay now</button>
    </form>
  );
}

function App() {
  const navigate = useNavigate();
  const [cart = { count: 0, lines: [] }, setCart] = useJson("/api/storefront/cart");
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
        <Link to="/">Paloma</Link>
        <button type="button" onClick={() => setOpen(true)} aria-label={`${cart.count} items in bag`}>
          🛍 {cart.count}
        </button>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Catalog />} />
          <Route path="/products/:id" element={<Product onAdded={added} />} />
          <Route path="/checkout" element={<Checkout />} />
        </Routes>
      </main>
      <Dialog open={open} onClose={setOpen} style={{ position: "fixed", inset: 0, zIndex: 1000, background: "#0007" }}>
        <DialogPanel style={{ marginLeft: "auto", width: 300, height: "100%", padding: 24, background: "#fff" }}>
          <DialogTitle>Shopping bag</DialogTitle>
          <Lines cart={cart} />
          <button type="button" disabled={!cart.count} onClick={checkout}>
            Checkout
          </button>{" "}
          <button type="button" onClick={() => setOpen(false)}>
            Continue shopping
          </button>
        </DialogPanel>
      </Dialog>
      <CookieConsent enableDeclineButton onAccept={() => answered("cookies")} onDecline={() => answered("cookies")}>
        We use cookies to improve your experience.
      </CookieConsent>
    </>
  );
}

mount(
  <BrowserRouter>
    <App />
  </BrowserRouter>,
);
