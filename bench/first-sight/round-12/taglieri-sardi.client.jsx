import { Radio, RadioGroup } from "@headlessui/react";
import * as Dialog from "@radix-ui/react-dialog";
import { createContext, useContext, useState } from "react";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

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
  const [all] = useJson("/api/it/products");
  return (
    <div className="grid">
      {all?.map((p) => (
        <article key={p.id}>
          <Link to={`/p/${p.id}`}>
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
  const [p] = useJson(`/api/it/products/${useParams().id}`);
  return (
    p && (
      <div className="grid">
        <img src="/assets/photo.svg" alt={p.name} width="220" height="220" />
        <div id="buy" style={{ width: 420 }}>
          <h1>{p.name}</h1>
          <p>{price(p.price)}</p>
          <RadioGroup value={v} onChange={setV} aria-label="Misura" style={{ marginBlock: 24 }}>
            {p.options.misura.map((o) => (
              <Radio key={o} value={o} style={{ padding: 10, border: v === o ? "2px solid" : "1px solid #ccc" }}>
                {o}
              </Radio>
            ))}
          </RadioGroup>
          <button type="button" disabled={!v} onClick={() => add(p.id, { misura: v }).then(() => setOpen(true))}>
            Metti nel carrello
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
          <Link className="btn" to="/spedizione">
            Procedi al checkout
          </Link>
        </div>
      )}
    </>
  );
}

function Checkout() {
  const [session] = useJson("/api/it/checkout");
  const submit = (event) => {
    event.preventDefault();
    post("/api/it/orders", event.currentTarget).then(() => location.assign("/"));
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
  const { cart, open, setOpen } = useContext(Store);
  return (
    <>
      <header>
        <Link to="/">
          <strong>Sughero di Gallura</strong>
        </Link>
        <Link to="/carrello">
          Carrello (<span id="count">{cart?.count ?? 0}</span>)
        </Link>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Home />} />
          <Route path="/p/:id" element={<Product />} />
          <Route path="/carrello" element={<Cart />} />
          <Route path="/spedizione" element={<Checkout />} />
        </Routes>
      </main>
      <Dialog.Root open={open} onOpenChange={setOpen}>
        <Dialog.Portal>
          <Dialog.Overlay style={{ position: "fixed", inset: 0, background: "#0007" }} />
          <Dialog.Content style={{ position: "fixed", top: "30%", left: "35%", padding: 40, background: "#fff" }}>
            <Dialog.Title>Ottima scelta</Dialog.Title>
            <Dialog.Close>Continua lo shopping</Dialog.Close>{" "}
            <Dialog.Close asChild>
              <Link to="/carrello">Riepilogo</Link>
            </Dialog.Close>
          </Dialog.Content>
        </Dialog.Portal>
      </Dialog.Root>
    </>
  );
}

function App() {
  const [cart, setCart] = useJson("/api/it/cart");
  const [open, setOpen] = useState(false);
  const go = useNavigate();
  const add = (id, choices) => post("/api/it/cart/items", { id, ...choices }).then(setCart);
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
