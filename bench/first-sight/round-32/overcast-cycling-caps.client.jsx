import { Dialog, DialogPanel, DialogTitle, Radio, RadioGroup } from "@headlessui/react";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useParams, useSearchParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Home() {
  const [products = []] = useJson("/api/products");
  return (
    <div className="grid">
      {products.map((p) => (
        <Link key={p.id} to={`/product/${p.id}`}>
          <img src="/assets/photo.svg" alt={p.name} width="220" height="220" />
          <h3>{p.name}</h3>${p.price}.00 USD
        </Link>
      ))}
    </div>
  );
}

function Product({ added }) {
  const [p] = useJson(`/api/products/${useParams().id}`);
  const [query, setQuery] = useSearchParams();
  const size = query.get("size");
  return (
    p && (
      <div className="grid">
        <img src="/assets/photo.svg" alt={p.name} width="220" height="220" />
        <div>
          <h1>{p.name}</h1>
          <p>${p.price}.00 USD</p>
          <RadioGroup aria-label="Size" value={size} onChange={(v) => setQuery({ size: v }, { replace: true })}>
            {p.options.size.map((v) => (
              <Radio key={v} value={v} disabled={p.soldOut.includes(v)}>
                {v}
              </Radio>
            ))}
          </RadioGroup>
          <button
            type="button"
            disabled={!size}
            aria-label={size ? "Add to cart" : "Please select an option"}
            onClick={() => post("/api/cart/items", { id: p.id, size }).then(added)}
          >
            + Add To Cart
          </button>
        </div>
      </div>
    )
  );
}

function Checkout() {
  const [cart] = useJson("/api/checkout");
  return (
    cart?.count > 0 && (
      <form method="post" action="/api/orders">
        <h1>Information</h1>
        <p>
          <label>
            Email <input name="email" required />
          </label>
        </p>
        <p>
          <label>
            Last name <input name="lastName" required />
          </label>
        </p>
        <p>
          <label>
            Address <input name="address" required />
          </label>
        </p>
        <p>
          <label>
            City <input name="city" required />
          </label>
        </p>
        <button type="submit">Pay now</button>
      </form>
    )
  );
}

function App() {
  const [cart, setCart] = useJson("/api/cart");
  const [open, setOpen] = useState(false);
  return (
    <>
      <header>
        <Link to="/">OVERCAST</Link>
        <button type="button" aria-label="Open cart" onClick={() => setOpen(true)}>
          🛒 {cart?.count || ""}
        </button>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Home />} />
          <Route
            path="/product/:id"
            element={
              <Product
                added={(next) => {
                  setCart(next);
                  setOpen(true);
                }}
              />
            }
          />
          <Route path="/checkout" element={<Checkout />} />
        </Routes>
      </main>
      <Dialog open={open} onClose={setOpen}>
        <DialogPanel className="panel">
          <DialogTitle>My Cart</DialogTitle>
          <button type="button" aria-label="Close cart" onClick={() => setOpen(false)}>
            ×
          </button>
          {cart?.lines.map((line) => (
            <p key={line.id + line.variant}>
              {line.quantity} × {line.name} <small>{line.variant}</small>
            </p>
          ))}
          <button
            type="button"
            disabled={!cart?.count}
            onClick={() => post("/api/cart/session").then(({ url }) => location.assign(url))}
          >
            Proceed to Checkout
          </button>
        </DialogPanel>
      </Dialog>
    </>
  );
}

mount(
  <BrowserRouter>
    <App />
  </BrowserRouter>,
);
