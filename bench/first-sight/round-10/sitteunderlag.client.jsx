import { useSelect } from "downshift";
import { motion } from "framer-motion";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Choice({ items, onPick }) {
  const s = useSelect({ items, onSelectedItemChange: ({ selectedItem }) => onPick(selectedItem) });
  return (
    <div>
      <span {...s.getLabelProps()}>Farge</span>
      <div {...s.getToggleButtonProps()} style={{ border: "1px solid", padding: 8 }}>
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
  const [open, setOpen] = useState(false);
  const [value, setValue] = useState(null);
  if (!p) return null;
  const add = () => post("/bff/bag/add", { id: p.id, quantity: 1, farge: value });
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt={p.name} width="420" />
      <div style={{ width: 400 }}>
        <h1>{p.name}</h1>
        <p>{price(p.price)}</p>
        <Choice items={p.options.farge} onPick={setValue} />
        <button type="button" id="add" disabled={!value} onClick={() => add().then(() => setOpen(true))}>
          Kjøp
        </button>
        {open && (
          <motion.aside
            initial={{ x: "100%" }}
            animate={{ x: 0 }}
            transition={{ duration: 0.6 }}
            style={{ position: "fixed", inset: "0 0 0 65%", background: "#eee", padding: 24 }}
          >
            <h2>Handlekurv</h2>
            <p>{p.name}</p>
            <Link id="next" to="/order/address">
              Til kassen
            </Link>
          </motion.aside>
        )}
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
        <b>Fjellskinn</b>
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
