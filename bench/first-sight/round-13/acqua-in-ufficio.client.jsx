import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const price = new Intl.NumberFormat("it-IT", { style: "currency", currency: "EUR" }).format;
const FIELDS = { email: "E-mail", name: "Nome e cognome", street: "Indirizzo", postcode: "CAP", phone: "Telefono" };

function Catalog() {
  const [products] = useJson("/store/products");
  return (
    <div className="grid">
      {products?.map((p) => (
        <Link key={p.id} to={`/prodotti/${p.id}`}>
          <img src="/assets/photo.svg" alt="" width="240" />
          <h2>{p.name}</h2>
          {price(p.price)}
        </Link>
      ))}
    </div>
  );
}

function Product() {
  const [p] = useJson(`/store/products/${useParams().id}`);
  const go = useNavigate();
  if (!p) return <progress />;
  const add = () => post("/store/carrello/items", { id: p.id, quantity: 1 });
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt={p.name} width="400" />
      <div style={{ width: 380 }}>
        <h1>{p.name}</h1>
        <p>{price(p.price)}</p>
        <button type="button" id="add" onClick={() => add().then(() => go("/carrello"))}>
          Aggiungi al carrello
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
    <b>Totale: {price(cart.total)}</b>
  </div>
);

function Cart() {
  const [cart] = useJson("/store/carrello");
  const go = useNavigate();
  if (!cart) return <progress />;
  if (!cart.count) return <p>Il carrello è vuoto</p>;
  return (
    <>
      <h1>Carrello</h1>
      <Summary cart={cart} />
      <p>Consegna: Studio Ferri, giro del martedì</p>
      <button type="button" id="next" onClick={() => post("/store/carts/current/complete").then(() => go("/grazie"))}>
        Continua
      </button>
    </>
  );
}

function Checkout() {
  const [cart] = useJson("/store/checkout");
  const [done, setDone] = useState(false);
  if (done) return <h1>✓ #1001</h1>;
  if (!cart) return <progress />;
  if (!cart.count) return <p>Il carrello è vuoto</p>;
  return (
    <form
      onSubmit={(e) => {
        e.preventDefault();
        post("/store/orders", e.target).then(() => setDone(true));
      }}
    >
      <h1>Indirizzo di spedizione</h1>
      {Object.entries(FIELDS).map(([name, label]) => (
        <p key={name}>
          <label>
            {label} <input name={name} required />
          </label>
        </p>
      ))}
      <Summary cart={cart} />
      <button type="submit">Effettua ordine</button>
    </form>
  );
}

mount(
  <BrowserRouter>
    <header>
      <Link to="/">Fonte Chiara Uffici</Link>
      <Link to="/carrello">Carrello</Link>
    </header>
    <main>
      <Routes>
        <Route path="/" element={<Catalog />} />
        <Route path="/prodotti/:id" element={<Product />} />
        <Route path="/carrello" element={<Cart />} />
        <Route path="/dati" element={<Checkout />} />
        <Route path="/grazie" element={<h1>Ordine #1001 ricevuto</h1>} />
      </Routes>
    </main>
  </BrowserRouter>,
);
