import {
  Dialog,
  DialogPanel,
  DialogTitle,
  Listbox,
  ListboxButton,
  ListboxOption,
  ListboxOptions,
} from "@headlessui/react";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const API = {
  catalog: "/api/catalog",
  cart: "/api/cart",
  add: "/api/cart/lines",
  checkout: "/api/checkout",
  order: "/api/checkout/pay",
};
const T = { empty: "Your cart is empty", total: "Subtotal", details: "Shipping address" };
const FIELDS = Object.entries({
  email: "E-mail",
  name: "Full name",
  street: "Street address",
  postcode: "Postal code",
  phone: "Phone",
});
const price = new Intl.NumberFormat("en-GB", { style: "currency", currency: "GBP" }).format;

const Lines = ({ cart }) =>
  cart?.count ? (
    <div>
      {cart.lines.map((l) => (
        <p key={l.id + l.variant}>
          {l.name} {l.variant} × {l.quantity}
        </p>
      ))}
      <p>
        {T.total}: {price(cart.total)}
      </p>
    </div>
  ) : (
    <p>{T.empty}</p>
  );

function Checkout() {
  const [cart] = useJson(API.checkout);
  const submit = (event) => {
    event.preventDefault();
    post(API.order, event.currentTarget).then(() => location.assign("/"));
  };
  if (!cart?.count) return <p>{cart ? T.empty : "…"}</p>;
  return (
    <form onSubmit={submit}>
      <h1>{T.details}</h1>
      {FIELDS.map(([name, label]) => (
        <div key={name} style={{ marginBlock: 12 }}>
          <label>
            {label} <input name={name} required />
          </label>
        </div>
      ))}
      <Lines cart={cart} />
      <button type="submit">Confirm order</button>
    </form>
  );
}

function Product({ added }) {
  const [p] = useJson(`${API.catalog}/${useParams().id}`);
  const [size, setSize] = useState(null);
  return (
    p && (
      <>
        <img src="/assets/photo.svg" alt={p.name} width="200" height="200" />
        <h1>{p.name}</h1>
        <p>{price(p.price)}</p>
        <Listbox value={size} onChange={setSize}>
          <ListboxButton>{size ?? "Choose a size"}</ListboxButton>
          <ListboxOptions anchor="bottom" style={{ background: "#eee", padding: 12 }}>
            {p.options.size.map((v) => (
              <ListboxOption key={v} value={v}>
                {v}
              </ListboxOption>
            ))}
          </ListboxOptions>
        </Listbox>{" "}
        <button type="button" disabled={!size} onClick={() => post(API.add, { id: p.id, size }).then(added)}>
          Add to bag
        </button>
      </>
    )
  );
}

function App() {
  const [all] = useJson(API.catalog);
  const [cart, setCart] = useJson(API.cart);
  const [open, setOpen] = useState(false);
  return (
    <BrowserRouter>
      <header>
        <Link to="/">Linen Nights</Link>
        <button type="button" onClick={() => setOpen(true)} aria-label="items in cart, view bag">
          {cart?.count}
        </button>
      </header>
      <main>
        <Routes>
          <Route
            path="/"
            element={
              <div className="grid">
                {all?.map((p) => (
                  <article key={p.id}>
                    <Link to={`/bedding/${p.id}`}>
                      <img src="/assets/photo.svg" alt={p.name} width="200" height="200" />
                      {p.name}
                    </Link>
                    <p>{price(p.price)}</p>
                  </article>
                ))}
              </div>
            }
          />
          <Route
            path="/bedding/:id"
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
      <Dialog open={open} onClose={setOpen} style={{ position: "fixed", inset: 0, background: "#0006" }}>
        <DialogPanel style={{ marginLeft: "auto", width: 360, height: "100%", padding: 24, background: "#fff" }}>
          <DialogTitle>Shopping bag</DialogTitle>
          <Lines cart={cart} />
          <a href="/checkout">Checkout</a>
        </DialogPanel>
      </Dialog>
    </BrowserRouter>
  );
}

mount(<App />);
