import Select from "react-select";
import { ToastContainer, toast } from "react-toastify";
import "react-toastify/dist/ReactToastify.css";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const price = new Intl.NumberFormat("nl-BE", { style: "currency", currency: "EUR" }).format;
const FIELDS = {
  email: "E-mail",
  name: "Naam",
  street: "Straat en huisnummer",
  postcode: "Postcode",
  phone: "Telefoonnummer",
};

function Catalog() {
  const [products] = useJson("/storefront/products");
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
  const [p] = useJson(`/storefront/products/${useParams().id}`);
  const [value, setValue] = useState(null);
  const go = useNavigate();
  if (!p) return <progress />;
  const add = () => post("/storefront/mand/items", { id: p.id, quantity: 1, steel: value });
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt={p.name} width="400" />
      <div style={{ width: 380 }}>
        <h1>{p.name}</h1>
        <p>{price(p.price)}</p>
        <Select
          classNamePrefix="rs"
          placeholder="Kies een steel"
          options={p.options.steel.map((v) => ({ value: v, label: v }))}
          onChange={(o) => setValue(o.value)}
        />
        <button
          type="button"
          id="add"
          onClick={() =>
            value
              ? add().then(() =>
                  toast(
                    <button type="button" id="view" onClick={() => go("/mand")}>
                      Bekijk winkelmand
                    </button>,
                  ),
                )
              : toast.error("Kies eerst een steel")
          }
        >
          In winkelwagen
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
    <b>Totaal: {price(cart.total)}</b>
  </div>
);

function Cart() {
  const [cart] = useJson("/storefront/mand");
  const go = useNavigate();
  if (!cart) return <progress />;
  if (!cart.count) return <p>Je winkelwagen is leeg</p>;
  return (
    <>
      <h1>Winkelwagen</h1>
      <Summary cart={cart} />
      <button type="button" id="next" onClick={() => go("/bestellen")}>
        Verder naar bestellen
      </button>
    </>
  );
}

function Checkout() {
  const [cart] = useJson("/storefront/checkout");
  const [done, setDone] = useState(false);
  if (done) return <h1>✓ #1001</h1>;
  if (!cart) return <progress />;
  if (!cart.count) return <p>Je winkelwagen is leeg</p>;
  return (
    <form
      onSubmit={(e) => {
        e.preventDefault();
        post("/storefront/orders", e.target).then(() => setDone(true));
      }}
    >
      <h1>Bezorgadres</h1>
      {Object.entries(FIELDS).map(([name, label]) => (
        <p key={name}>
          <label>
            {label} <input name={name} required />
          </label>
        </p>
      ))}
      <Summary cart={cart} />
      <button type="submit">Bestellen en betalen</button>
    </form>
  );
}

mount(
  <BrowserRouter>
    <header>
      <Link to="/">Winterklaar</Link>
      <Link to="/mand">Winkelwagen</Link>
    </header>
    <main>
      <Routes>
        <Route path="/" element={<Catalog />} />
        <Route path="/p/:id" element={<Product />} />
        <Route path="/mand" element={<Cart />} />
        <Route path="/bestellen" element={<Checkout />} />
      </Routes>
    </main>
    <ToastContainer position="bottom-right" autoClose={8000} />
  </BrowserRouter>,
);
