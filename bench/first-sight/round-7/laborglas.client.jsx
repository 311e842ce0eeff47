import "react-toastify/dist/ReactToastify.css";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useParams } from "react-router-dom";
import Select from "react-select";
import { ToastContainer, toast } from "react-toastify";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const API = {
  catalog: "/rest/artikel",
  cart: "/rest/korb",
  add: "/rest/korb/positionen",
  checkout: "/rest/kasse",
  order: "/rest/auftrag",
};
const T = {
  cart: "Warenkorb",
  empty: "Ihr Warenkorb ist leer",
  total: "Gesamtsumme",
  details: "Ihre Adresse",
  order: "Zahlungspflichtig bestellen",
  choose: "Bitte wählen Sie eine Variante",
};
const FIELDS = Object.entries({
  email: "E-mail",
  name: "Vor- und Nachname",
  street: "Straße und Hausnummer",
  postcode: "PLZ",
  phone: "Telefon",
});
const price = new Intl.NumberFormat("de-DE", { style: "currency", currency: "EUR" }).format;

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
            {label}
            <br />
            <input name={name} />
          </label>
        </div>
      ))}
      <Lines cart={cart} />
      <button type="submit">{T.order}</button>
    </form>
  );
}

function List() {
  const [all] = useJson(API.catalog);
  return all?.map((p) => (
    <article key={p.id}>
      <img src="/assets/photo.svg" alt={p.name} width="200" height="200" />
      <h3>{p.name}</h3>ab {price(p.price)} <Link to={`/artikel/${p.id}`}>Zum Artikel</Link>
    </article>
  ));
}

function Product() {
  const [p] = useJson(`${API.catalog}/${useParams().id}`);
  const [choice, setChoice] = useState();
  const add = () =>
    post(API.add, { id: p.id, volumen: choice?.value }).then(
      () => toast.success("Artikel hinzugefügt"),
      () => toast.error(T.choose),
    );
  return (
    p && (
      <div style={{ width: 360 }}>
        <img src="/assets/photo.svg" alt={p.name} width="200" height="200" />
        <h1>{p.name}</h1>
        <p>{price(p.price)}</p>
        <Select
          classNamePrefix="vol"
          placeholder="Volumen wählen"
          options={p.options.volumen.map((value) => ({ value, label: value }))}
          onChange={setChoice}
        />
        <button type="button" onClick={add}>
          In den Korb
        </button>
      </div>
    )
  );
}

function Cart() {
  const [cart] = useJson(API.cart);
  return (
    <>
      <h1>{T.cart}</h1>
      <Lines cart={cart} />
      {cart?.count > 0 && <Link to="/adresse">Weiter zur Adresse</Link>}
    </>
  );
}

mount(
  <BrowserRouter>
    <header>
      <Link to="/">Laborglas Ilmenau</Link>
      <Link to="/korb">{T.cart}</Link>
    </header>
    <main>
      <Routes>
        <Route path="/" element={<List />} />
        <Route path="/artikel/:id" element={<Product />} />
        <Route path="/korb" element={<Cart />} />
        <Route path="/adresse" element={<Checkout />} />
      </Routes>
    </main>
    <ToastContainer position="bottom-right" />
  </BrowserRouter>,
);
