import { createContext, useContext, useState } from "react";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { mount, useJson } from "../kit/react.js";
import "react-toastify/dist/ReactToastify.css";
import { ToastContainer, toast } from "react-toastify";
import { post } from "../kit/browser.js";

const Store = createContext();
const price = new Intl.NumberFormat("it-IT", { style: "currency", currency: "EUR" }).format;
const FIELDS = Object.entries({
  email: "E-mail",
  name: "Nome e cognome",
  street: "Indirizzo",
  postcode: "CAP",
  phone: "Telefono",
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
      <p>Totale: {price(cart.total)}</p>
    </div>
  ) : (
    <p>Il carrello è vuoto</p>
  );
}

function Home() {
  const [all] = useJson("/api/v1/products");
  return (
    <div className="grid">
      {all?.map((p) => (
        <article key={p.id}>
          <Link to={`/articolo/${p.id}`}>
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
  const [p] = useJson(`/api/v1/products/${useParams().id}`);
  return (
    p && (
      <div className="grid">
        <img src="/assets/photo.svg" alt={p.name} width="220" height="220" />
        <div id="buy" style={{ width: 420 }}>
          <h1>{p.name}</h1>
          <p>{price(p.price)}</p>
          <button type="button" onClick={() => add(p.id).catch(() => toast.error("Si è verificato un errore"))}>
            Aggiungi al carrello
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
      <h1>Carrello</h1>
      <Lines />
      {cart?.count > 0 && (
        <div>
          <Link className="btn" to="/ordine">
            Procedi al checkout
          </Link>
        </div>
      )}
    </>
  );
}

function Checkout() {
  const [session] = useJson("/api/v1/checkout");
  const submit = (event) => {
    event.preventDefault();
    post("/api/v1/orders", event.currentTarget).then(() => location.assign("/"));
  };
  return (
    session?.count > 0 && (
      <form onSubmit={submit}>
        <h1>Indirizzo di spedizione</h1>
        {FIELDS.map(([name, label]) => (
          <p key={name}>
            <label>
              {label} <input name={name} required />
            </label>
          </p>
        ))}
        <Lines />
        <button type="submit">Effettua ordine</button>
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
          <strong>La Cuccuma</strong>
        </Link>
        <Link to="/carrello">
          Carrello (<span id="count">{cart?.count ?? 0}</span>)
        </Link>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Home />} />
          <Route path="/articolo/:id" element={<Product />} />
          <Route path="/carrello" element={<Cart />} />
          <Route path="/ordine" element={<Checkout />} />
        </Routes>
      </main>
      <ToastContainer position="bottom-right" />
    </>
  );
}

function App() {
  const [cart, setCart] = useJson("/api/v1/cart");
  const [open, setOpen] = useState(false);
  const go = useNavigate();
  const add = (id, choices) => post("/api/v1/cart/items", { id, ...choices }).then(setCart);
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
