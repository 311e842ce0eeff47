import { Select, SelectItem, SelectPopover, SelectProvider } from "@ariakit/react";
import { createContext, useContext, useState } from "react";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const Store = createContext();
const price = new Intl.NumberFormat("de-DE", { style: "currency", currency: "EUR" }).format;
const FIELDS = Object.entries({
  email: "E-mail",
  name: "Vor- und Nachname",
  street: "Straße und Hausnummer",
  postcode: "PLZ",
  phone: "Telefon",
});

function Lines() {
  const { cart } = useContext(Store);
  return cart?.count ? (
    <div>
      {cart.lines.map((l) => (
        <p key={l.id + l.variant}>
          {l.name} {l.variant} × {l.quantity}
        </p>
      ))}
      <p>Gesamtsumme: {price(cart.total)}</p>
    </div>
  ) : (
    <p>Ihr Warenkorb ist leer</p>
  );
}

function Home() {
  const [all] = useJson("/store-api/products");
  return (
    <div className="grid">
      {all?.map((p) => (
        <article key={p.id}>
          <Link to={`/kasten/${p.id}`}>
            <img src="/assets/photo.svg" alt={p.name} width="220" height="220" />
            <h3>{p.name}</h3>
          </Link>
          {price(p.price)}
        </article>
      ))}
    </div>
  );
}

function Product() {
  const { add, go } = useContext(Store);
  const [v, setV] = useState(null);
  const [p] = useJson(`/store-api/products/${useParams().id}`);
  return (
    p && (
      <div className="grid">
        <img src="/assets/photo.svg" alt={p.name} width="220" height="220" />
        <div id="buy" style={{ width: 420 }}>
          <h1>{p.name}</h1>
          <p>{price(p.price)}</p>
          <SelectProvider value={v ?? ""} setValue={setV}>
            <Select aria-label="Flugloch">{v ?? "Flugloch wählen"}</Select>
            <SelectPopover style={{ background: "#eee", padding: 12 }}>
              {p.options.flugloch.map((o) => (
                <SelectItem key={o} value={o} />
              ))}
            </SelectPopover>
          </SelectProvider>{" "}
          <button type="button" disabled={!v} onClick={() => add(p.id, { flugloch: v }).then(() => go("/warenkorb"))}>
            Hinzufügen
          </button>
        </div>
      </div>
    )
  );
}

function Cart() {
  const { cart, go } = useContext(Store);
  const [v, setV] = useState(null);
  return (
    <>
      <h1>Warenkorb</h1>
      <Lines />
      {cart?.count > 0 && (
        <div>
          <p>
            <label>
              <input type="checkbox" onChange={(e) => setV(e.target.checked)} /> Ich habe die AGB gelesen.
            </label>
          </p>
          <button type="button" disabled={!v} onClick={() => go("/adresse")}>
            Weiter zur Adresse
          </button>
        </div>
      )}
    </>
  );
}

function Checkout() {
  const [session] = useJson("/store-api/checkout");
  const submit = (event) => {
    event.preventDefault();
    post("/store-api/orders", event.currentTarget).then(() => location.assign("/"));
  };
  return (
    session?.count > 0 && (
      <form onSubmit={submit}>
        <h1>Ihre Adresse</h1>
        {FIELDS.map(([name, label]) => (
          <p key={name}>
            <label>
              {label} <input name={name} required />
            </label>
          </p>
        ))}
        <Lines />
        <button type="submit">Zahlungspflichtig bestellen</button>
      </form>
    )
  );
}

function Layout() {
  const { cart } = useContext(Store);
  return (
    <>
      <header>
        <Link to="/">
          <strong>Nistkastenwerk</strong>
        </Link>
        <Link to="/warenkorb">
          Warenkorb (<span id="count">{cart?.count ?? 0}</span>)
        </Link>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Home />} />
          <Route path="/kasten/:id" element={<Product />} />
          <Route path="/warenkorb" element={<Cart />} />
          <Route path="/adresse" element={<Checkout />} />
        </Routes>
      </main>
    </>
  );
}

function App() {
  const [cart, setCart] = useJson("/store-api/cart");
  const [open, setOpen] = useState(false);
  const go = useNavigate();
  const add = (id, choices) => post("/store-api/cart/items", { id, ...choices }).then(setCart);
  return (
    <Store.Provider value={{ cart, setCart, add, open, setOpen, go }}>
      <Layout />
    </Store.Provider>
  );
}

mount(
  <BrowserRouter>
    <App />
  </BrowserRouter>,
);
