import { useSelect } from "downshift";
import { motion } from "framer-motion";
import { createContext, useContext, useState } from "react";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Picker({ items, onPick }) {
  const s = useSelect({ items, onSelectedItemChange: (c) => onPick(c.selectedItem) });
  return (
    <div>
      <span {...s.getLabelProps()}>Komfyr</span>
      <div {...s.getToggleButtonProps()} style={{ border: "1px solid", padding: 8, cursor: "pointer" }}>
        {s.selectedItem ?? "Velg"}
      </div>
      <ul {...s.getMenuProps()}>
        {s.isOpen &&
          items.map((item, index) => (
            <li key={item} {...s.getItemProps({ item, index })}>
              {item}
            </li>
          ))}
      </ul>
    </div>
  );
}

const Store = createContext();
const price = new Intl.NumberFormat("nb-NO", { style: "currency", currency: "NOK" }).format;
const FIELDS = Object.entries({
  email: "E-mail",
  name: "Fullt navn",
  street: "Gateadresse",
  postcode: "Postnummer",
  phone: "Mobil",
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
      <p>Totalt: {price(cart.total)}</p>
    </div>
  ) : (
    <p>Handlekurven er tom</p>
  );
}

function Home() {
  const [all] = useJson("/api/no/products");
  return (
    <div className="grid">
      {all?.map((p) => (
        <article key={p.id}>
          <Link to={`/produkt/${p.id}`}>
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
  const { add, setOpen } = useContext(Store);
  const [v, setV] = useState(null);
  const [p] = useJson(`/api/no/products/${useParams().id}`);
  return (
    p && (
      <div className="grid">
        <img src="/assets/photo.svg" alt={p.name} width="220" height="220" />
        <div id="buy" style={{ width: 420 }}>
          <h1>{p.name}</h1>
          <p>{price(p.price)}</p>
          <Picker items={p.options.type} onPick={setV} />
          <button type="button" disabled={!v} onClick={() => add(p.id, { type: v }).then(() => setOpen(true))}>
            Legg i kurv
          </button>
        </div>
      </div>
    )
  );
}

function Cart() {
  const { cart } = useContext(Store);
  return (
    <>
      <h1>Handlekurv</h1>
      <Lines />
      {cart?.count > 0 && (
        <div>
          <Link className="btn" to="/utsjekk">
            Til kassen
          </Link>
        </div>
      )}
    </>
  );
}

function Checkout() {
  const [session] = useJson("/api/no/checkout");
  const submit = (event) => {
    event.preventDefault();
    post("/api/no/orders", event.currentTarget).then(() => location.assign("/"));
  };
  return (
    session?.count > 0 && (
      <form onSubmit={submit}>
        <h1>Leveringsadresse</h1>
        {FIELDS.map(([name, label]) => (
          <p key={name}>
            <label>
              {label} <input name={name} required />
            </label>
          </p>
        ))}
        <Lines />
        <button type="submit">Fullfør kjøp</button>
      </form>
    )
  );
}

function Layout() {
  const { cart, open, setOpen, go } = useContext(Store);
  return (
    <>
      <header>
        <Link to="/">
          <strong>Julebaksten</strong>
        </Link>
        <Link to="/handlekurv">
          Handlekurv (<span id="count">{cart?.count ?? 0}</span>)
        </Link>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Home />} />
          <Route path="/produkt/:id" element={<Product />} />
          <Route path="/handlekurv" element={<Cart />} />
          <Route path="/utsjekk" element={<Checkout />} />
        </Routes>
      </main>
      {open && (
        <motion.div
          initial={{ y: 120 }}
          animate={{ y: 0 }}
          style={{ position: "fixed", inset: "auto 0 0", padding: 24, background: "#dfe9df" }}
        >
          {cart.count} vare i kurven{" "}
          <button
            type="button"
            onClick={() => {
              setOpen(false);
              go("/utsjekk");
            }}
          >
            Gå videre
          </button>
        </motion.div>
      )}
    </>
  );
}

function App() {
  const [cart, setCart] = useJson("/api/no/cart");
  const [open, setOpen] = useState(false);
  const go = useNavigate();
  const add = (id, choices) => post("/api/no/cart/items", { id, ...choices }).then(setCart);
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
