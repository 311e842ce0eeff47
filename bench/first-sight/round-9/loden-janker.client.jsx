import Button from "antd/es/button";
import Modal from "antd/es/modal";
import Radio from "antd/es/radio";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const price = new Intl.NumberFormat("de-AT", { style: "currency", currency: "EUR" }).format;
const FIELDS = {
  email: "E-mail",
  name: "Vor- und Nachname",
  street: "Straße und Hausnummer",
  postcode: "PLZ",
  phone: "Telefon",
};

function List() {
  const [products] = useJson("/bff/items");
  return (
    <div className="grid">
      {products?.map((p) => (
        <article key={p.id}>
          <Link to={`/product/${p.id}`}>
            <img src="/assets/photo.svg" alt="" width="220" />
            <h3>{p.name}</h3>
          </Link>
          {price(p.price)}
        </article>
      ))}
    </div>
  );
}

function Product() {
  const [p] = useJson(`/bff/items/${useParams().id}`);
  const [open, setOpen] = useState(false);
  const [value, setValue] = useState(null);
  const go = useNavigate();
  if (!p) return null;
  const add = () => post("/bff/bag/add", { id: p.id, quantity: 1, groesse: value });
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt={p.name} width="420" />
      <div style={{ width: 400 }}>
        <h1>{p.name}</h1>
        <p>{price(p.price)}</p>
        <Radio.Group optionType="button" options={p.options.groesse} onChange={(e) => setValue(e.target.value)} />
        <p>
          <Button id="add" disabled={!value} onClick={() => add().then(() => setOpen(true))}>
            In den Einkaufswagen
          </Button>
        </p>
        <Modal
          open={open}
          title="Artikel hinzugefügt"
          okText="Zum Warenkorb"
          cancelText="Weiter einkaufen"
          onOk={() => go("/bag")}
          onCancel={() => setOpen(false)}
        >
          {p.name}
        </Modal>
      </div>
    </div>
  );
}

const Lines = ({ cart }) => (
  <div>
    {cart.lines.map((line) => (
      <p key={line.id + line.variant}>
        {line.name} {line.variant} × {line.quantity}
      </p>
    ))}
    <p>Gesamtsumme: {price(cart.total)}</p>
  </div>
);

function Cart() {
  const [cart] = useJson("/bff/bag");
  if (!cart) return null;
  if (!cart.count) return <p>Ihr Warenkorb ist leer</p>;
  return (
    <>
      <h1>Warenkorb</h1>
      <Lines cart={cart} />
      <Link id="next" to="/checkout/shipping">
        Zur Kasse
      </Link>
    </>
  );
}

function Checkout() {
  const [cart] = useJson("/bff/session");
  const [done, setDone] = useState(false);
  if (!cart) return <progress />;
  if (done) return <h1>✓ #1001</h1>;
  if (!cart.count) return <p>Ihr Warenkorb ist leer</p>;
  const send = (event) => {
    event.preventDefault();
    post("/bff/payment", event.target).then(() => setDone(true));
  };
  return (
    <form onSubmit={send}>
      <h1>Ihre Adresse</h1>
      {Object.entries(FIELDS).map(([name, label]) => (
        <p key={name}>
          <label>
            {label} <input name={name} required />
          </label>
        </p>
      ))}
      <Lines cart={cart} />
      <button type="submit">Zahlungspflichtig bestellen</button>
    </form>
  );
}

mount(
  <BrowserRouter>
    <header>
      <Link to="/">
        <b>Lodenwalke</b>
      </Link>
      <Link to="/">Sortiment</Link>
      <Link id="cart-link" to="/bag">
        Warenkorb
      </Link>
    </header>
    <main>
      <Routes>
        <Route path="/" element={<List />} />
        <Route path="/product/:id" element={<Product />} />
        <Route path="/bag" element={<Cart />} />
        <Route path="/checkout/shipping" element={<Checkout />} />
        <Route path="/thanks" element={<h1>✓ #1001</h1>} />
      </Routes>
    </main>
  </BrowserRouter>,
);
