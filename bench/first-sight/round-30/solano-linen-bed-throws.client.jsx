import { Dialog, DialogPanel, DialogTitle, Field, Input, Label, Radio, RadioGroup } from "@headlessui/react";
import { useState } from "react";
import CookieConsent from "react-cookie-consent";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { answered, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const price = new Intl.NumberFormat("en-US", { style: "currency", currency: "USD" }).format;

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
  const [color, choose] = useState(null);
  const add = async () => {
    setCart(await post("/api/cart/lines", { id, color }));
    setOpen(true);
  };
  if (!product) return null;
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt={product.name} width="340" />
      <div>
        <h1>{product.name}</h1>
        <p>{price(product.price)}</p>
        <RadioGroup aria-label="Color" value={color} onChange={choose} style={{ display: "flex", gap: 12 }}>
          {product.options.color.map((v) => (
            <Radio
              key={v}
              value={v}
              aria-label={v}
              style={{
                width: 32,
                height: 32,
                borderRadius: 16,
                background: v,
                border: v === color ? "3px solid" : "1px solid",
              }}
            />
          ))}
        </RadioGroup>
        <p>
          <button type="button" disabled={!color} onClick={add}>
            Add to bag — {price(product.price)}
          </button>
        </p>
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
      <h1>Contact information</h1>
      {Object.entries({ email: "Email", name: "Full name", address: "Address", zip: "ZIP code" }).map(
        ([name, label]) => (
          <Field key={name}>
            <Label>{label}</Label> <Input name={name} required />
          </Field>
        ),
      )}
      <Lines cart={cart} />
      <button type="submit">Confirm order</button>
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
        <Link to="/">Solano</Link>
        <button type="button" onClick={() => setOpen(true)}>
          Bag {cart?.count}
        </button>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Home />} />
          <Route path="/products/:id" element={<Product setCart={setCart} setOpen={setOpen} />} />
          <Route path="/checkout" element={<Checkout />} />
        </Routes>
      </main>
      <Dialog open={open} onClose={setOpen}>
        <DialogPanel
          style={{
            position: "fixed",
            top: 0,
            right: 0,
            bottom: 0,
            width: 300,
            padding: 24,
            background: "#fff",
            boxShadow: "0 0 0 100vw #0006",
            zIndex: 1000,
          }}
        >
          <DialogTitle>Shopping bag</DialogTitle>
          <Lines cart={cart} />
          <button type="button" disabled={!cart?.count} onClick={() => go("/checkout")}>
            Continue to checkout
          </button>
        </DialogPanel>
      </Dialog>
      <CookieConsent enableDeclineButton onAccept={() => answered("cookies")} onDecline={() => answered("cookies")}>
        We use cookies to measure our advertising.
      </CookieConsent>
    </>
  );
}

mount(
  <BrowserRouter>
    <App />
  </BrowserRouter>,
);
