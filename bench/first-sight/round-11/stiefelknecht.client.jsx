import { createContext, useContext, useState } from "react";
import { HashRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { mount, useJson } from "../kit/react.js";
import "react-toastify/dist/ReactToastify.css";
import { Listbox, ListboxButton, ListboxOption, ListboxOptions } from "@headlessui/react";
import { ToastContainer, toast } from "react-toastify";
import { post } from "../kit/browser.js";

const Store = createContext();
const price = new Intl.NumberFormat("de-CH", { style: "currency", currency: "CHF" }).format;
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
  const [all] = useJson("/rest/products");
  return (
    <div className="grid">
      {all?.map((p) => (
        <article key={p.id}>
          <Link to={`/artikel/${p.id}`}>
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
  const { add } = useContext(Store);
  const [v, setV] = useState(null);
  const [p] = useJson(`/rest/products/${useParams().id}`);
  return (
    p && (
      <div className="grid">
        <img src="/assets/photo.svg" alt={p.name} width="220" height="220" />
        <div id="buy" style={{ width: 420 }}>
          <h1>{p.name}</h1>
          <p>{price(p.price)}</p>
          <Listbox value={v} onChange={setV}>
            <ListboxButton>{v ?? "Filzfarbe wählen"}</ListboxButton>
            <ListboxOptions anchor="bottom" style={{ background: "#eee", padding: 12 }}>
              {p.options.filz.map((o) => (
                <ListboxOption key={o} value={o}>
                  {o}
                </ListboxOption>
              ))}
            </ListboxOptions>
          </Listbox>{" "}
          <button
            type="button"
            onClick={() =>
              add(p.id, { filz: v }).then(
                () => toast.success("Hinzugefügt"),
                () => toast.error("Bitte Filzfarbe wählen"),
              )
            }
          >
            In den Korb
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
      <h1>Warenkorb</h1>
      <Lines />
      {cart?.count > 0 && (
        <div>
          <Link className="btn" to="/kasse">
            Zur Kasse
          </Link>
        </div>
      )}
    </>
  );
}

function Checkout() {
  const [session] = useJson("/rest/checkout");
  const submit = (event) => {
    event.preventDefault();
    post("/rest/orders", event.currentTarget).then(() => location.assign("/"));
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
          <strong>Huber Holzwaren</strong>
        </Link>
        <Link to="/korb">
          Warenkorb (<span id="count">{cart?.count ?? 0}</span>)
        </Link>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Home />} />
          <Route path="/artikel/:id" element={<Product />} />
          <Route path="/korb" element={<Cart />} />
          <Route path="/kasse" element={<Checkout />} />
        </Routes>
      </main>
      <ToastContainer />
    </>
  );
}

function App() {
  const [cart, setCart] = useJson("/rest/cart");
  const [open, setOpen] = useState(false);
  const go = useNavigate();
  const add = (id, choices) => post("/rest/cart/items", { id, ...choices }).then(setCart);
  return (
    <Store.Provider value={{ cart, setCart, add, open, setOpen, go }}>
      <Layout />
    </Store.Provider>
  );
}

mount(
  <HashRouter>
    <App />
  </HashRouter>,
);
