import { Listbox, ListboxButton, ListboxOption, ListboxOptions } from "@headlessui/react";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const price = new Intl.NumberFormat("nb-NO", { style: "currency", currency: "NOK" }).format;
const FIELDS = { email: "E-mail", name: "Fullt navn", street: "Gateadresse", postcode: "Postnummer", phone: "Mobil" };

function List() {
  const [products] = useJson("/bff/items");
  return (
    <div className="grid">
      {products?.map((p) => (
        <article key={p.id}>
          <Link to={`/item/${p.id}`}>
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
  const [value, setValue] = useState(null);
  const go = useNavigate();
  if (!p) return null;
  const add = () => post("/bff/bag/add", { id: p.id, quantity: 1, finish: value });
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt={p.name} width="420" />
      <div style={{ width: 400 }}>
        <h1>{p.name}</h1>
        <p>{price(p.price)}</p>
        <Listbox value={value} onChange={setValue}>
          <ListboxButton>{value ?? "Velg utførelse"}</ListboxButton>
          <ListboxOptions anchor="bottom" style={{ background: "#eee", padding: 12 }}>
            {p.options.finish.map((v) => (
              <ListboxOption key={v} value={v}>
                {v}
              </ListboxOption>
            ))}
          </ListboxOptions>
        </Listbox>
        <button type="button" id="add" disabled={!value} onClick={() => add().then(() => go("/basket"))}>
          Legg i handlekurv
        </button>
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
    <p>Totalt: {price(cart.total)}</p>
  </div>
);

function Cart() {
  const [cart] = useJson("/bff/bag");
  if (!cart) return null;
  if (!cart.count) return <p>Handlekurven er tom</p>;
  return (
    <>
      <h1>Handlekurv</h1>
      <Lines cart={cart} />
      <Link id="next" to="/order/address">
        Til kassen
      </Link>
    </>
  );
}

function Checkout() {
  const [cart] = useJson("/bff/session");
  const [done, setDone] = useState(false);
  if (!cart) return <progress />;
  if (done) return <h1>✓ #1001</h1>;
  if (!cart.count) return <p>Handlekurven er tom</p>;
  const send = (event) => {
    event.preventDefault();
    post("/bff/payment", event.target).then(() => setDone(true));
  };
  return (
    <form onSubmit={send}>
      <h1>Leveringsadresse</h1>
      {Object.entries(FIELDS).map(([name, label]) => (
        <p key={name}>
          <label>
            {label} <input name={name} required />
          </label>
        </p>
      ))}
      <Lines cart={cart} />
      <button type="submit">Fullfør kjøp</button>
    </form>
  );
}

mount(
  <BrowserRouter>
    <header>
      <Link to="/">
        <b>Bunadsølv</b>
      </Link>
      <Link to="/">Produkter</Link>
      <Link id="cart-link" to="/basket">
        Handlekurv
      </Link>
    </header>
    <main>
      <Routes>
        <Route path="/" element={<List />} />
        <Route path="/item/:id" element={<Product />} />
        <Route path="/basket" element={<Cart />} />
        <Route path="/order/address" element={<Checkout />} />
        <Route path="/thanks" element={<h1>✓ #1001</h1>} />
      </Routes>
    </main>
  </BrowserRouter>,
);
