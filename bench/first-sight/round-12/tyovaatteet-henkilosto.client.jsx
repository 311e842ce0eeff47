import { createContext, useContext, useState } from "react";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { mount, useJson } from "../kit/react.js";
import "@mantine/core/styles.css";
import { Button, MantineProvider } from "@mantine/core";
import { post } from "../kit/browser.js";

const Store = createContext();
const price = new Intl.NumberFormat("fi-FI", { style: "currency", currency: "EUR" }).format;
const FIELDS = Object.entries({
  email: "E-mail",
  name: "Nimi",
  street: "Katuosoite",
  postcode: "Postinumero",
  phone: "Puhelin",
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
      <p>Yhteensä: {price(cart.total)}</p>
    </div>
  ) : (
    <p>Ostoskorisi on tyhjä</p>
  );
}

function Home() {
  const [all] = useJson("/api/products");
  return (
    <div className="grid">
      {all?.map((p) => (
        <article key={p.id}>
          <Link to={`/tuote/${p.id}`}>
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
  const [p] = useJson(`/api/products/${useParams().id}`);
  return (
    p && (
      <div className="grid">
        <img src="/assets/photo.svg" alt={p.name} width="220" height="220" />
        <div id="buy" style={{ width: 420 }}>
          <h1>{p.name}</h1>
          <p>{price(p.price)}</p>
          <button type="button" onClick={() => add(p.id).then(() => go("/kori"))}>
            Lisää ostoskoriin
          </button>
        </div>
      </div>
    )
  );
}

function Cart() {
  const { cart } = useContext(Store);
  const [note, setNote] = useState("");
  return (
    <>
      <h1>Ostoskori</h1>
      <Lines />
      {cart?.count > 0 && (
        <div>
          <p>Kustannuspaikka 4410</p>
          <Button
            onClick={() =>
              post("/api/trpc/requisition.create?batch=1", { 0: { costCenter: "4410" } }).then(() =>
                setNote("Tuotteet toimitetaan toimipisteeseesi."),
              )
            }
          >
            Jatka
          </Button>
          <p>{note}</p>
        </div>
      )}
    </>
  );
}

function Checkout() {
  const [session] = useJson("/api/checkout");
  const submit = (event) => {
    event.preventDefault();
    post("/api/orders", event.currentTarget).then(() => location.assign("/"));
  };
  return (
    session?.count > 0 && (
      <form onSubmit={submit}>
        <h1>Toimitusosoite</h1>
        {FIELDS.map(([name, label]) => (
          <p key={name}>
            <label>
              {label} <input name={name} required />
            </label>
          </p>
        ))}
        <Lines />
        <button type="submit">Vahvista tilaus</button>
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
          <strong>Henkilöstökauppa</strong>
        </Link>
        <Link to="/kori">
          Ostoskori (<span id="count">{cart?.count ?? 0}</span>)
        </Link>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Home />} />
          <Route path="/tuote/:id" element={<Product />} />
          <Route path="/kori" element={<Cart />} />
          <Route path="/kassa" element={<Checkout />} />
        </Routes>
      </main>
    </>
  );
}

function App() {
  const [cart, setCart] = useJson("/api/cart");
  const [open, setOpen] = useState(false);
  const go = useNavigate();
  const add = (id, choices) => post("/api/cart/items", { id, ...choices }).then(setCart);
  return (
    <Store.Provider value={{ cart, setCart, add, open, setOpen, go }}>
      <Layout />
    </Store.Provider>
  );
}

mount(
  <MantineProvider>
    <BrowserRouter>
      <App />
    </BrowserRouter>
  </MantineProvider>,
);
