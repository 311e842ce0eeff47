import * as Ariakit from "@ariakit/react";
import { motion } from "framer-motion";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const API = { catalog: "/api/sets", add: "/api/cart/items", checkout: "/api/checkout", order: "/api/checkout/confirm" };
const T = { empty: "Your cart is empty", total: "Subtotal", details: "Shipping address" };
const FIELDS = Object.entries({
  email: "E-mail",
  name: "Full name",
  street: "Street address",
  postcode: "Postal code",
  phone: "Phone",
});
const price = new Intl.NumberFormat("en-US", { style: "currency", currency: "USD" }).format;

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
          <input name={name} aria-label={label} placeholder={label} />
        </div>
      ))}
      <Lines cart={cart} />
      <button type="submit">Review and pay</button>
    </form>
  );
}

function Product() {
  const [p] = useJson(`${API.catalog}/${useParams().id}`);
  const [layout, setLayout] = useState("ANSI");
  const [cart, setCart] = useState();
  return (
    p && (
      <motion.div initial={{ opacity: 0, y: 30 }} animate={{ opacity: 1, y: 0 }} transition={{ duration: 0.8 }}>
        <img src="/assets/photo.svg" alt={p.name} width="200" height="200" />
        <h1>{p.name}</h1>
        <p>{price(p.price)}</p>
        <Ariakit.SelectProvider value={layout} setValue={setLayout}>
          <Ariakit.SelectLabel>Layout</Ariakit.SelectLabel>
          <Ariakit.Select />
          <Ariakit.SelectPopover style={{ background: "#eee", padding: 12 }}>
            {p.options.layout.map((v) => (
              <Ariakit.SelectItem key={v} value={v} />
            ))}
          </Ariakit.SelectPopover>
        </Ariakit.SelectProvider>{" "}
        <Ariakit.Button onClick={() => post(API.add, { id: p.id, layout }).then(setCart)}>Add to cart</Ariakit.Button>
        <Ariakit.Dialog
          open={Boolean(cart)}
          onClose={() => setCart()}
          style={{ position: "fixed", inset: "0 0 0 auto", width: 340, padding: 24, background: "#f4f4f4" }}
        >
          <Ariakit.DialogHeading>Cart</Ariakit.DialogHeading>
          <Ariakit.DialogDismiss />
          <Lines cart={cart} />
          <Link to="/checkout">Checkout →</Link>
        </Ariakit.Dialog>
      </motion.div>
    )
  );
}

function List() {
  const [all] = useJson(API.catalog);
  return (
    <div className="grid">
      {all?.map((p) => (
        <motion.article key={p.id} whileHover={{ scale: 1.04 }}>
          <Link to={`/sets/${p.id}`}>
            <img src="/assets/photo.svg" alt={p.name} width="200" height="200" />
            {p.name}
          </Link>
          <p>{price(p.price)}</p>
        </motion.article>
      ))}
    </div>
  );
}

mount(
  <BrowserRouter>
    <header>
      <Link to="/">Keycap Foundry</Link>
      <Link to="/checkout">Cart</Link>
    </header>
    <main>
      <Routes>
        <Route path="/" element={<List />} />
        <Route path="/sets/:id" element={<Product />} />
        <Route path="/checkout" element={<Checkout />} />
      </Routes>
    </main>
  </BrowserRouter>,
);
