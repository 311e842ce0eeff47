import { useState } from "react";
import { Button, Label, ListBox, ListBoxItem, Popover, Select, SelectValue } from "react-aria-components";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const price = new Intl.NumberFormat("nl-NL", { style: "currency", currency: "EUR" }).format;
const FIELDS = {
  email: "E-mail",
  name: "Naam",
  street: "Straat en huisnummer",
  postcode: "Postcode",
  phone: "Telefoonnummer",
};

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
  const add = () => post("/bff/bag/add", { id: p.id, quantity: 1, doek: value });
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt={p.name} width="420" />
      <div style={{ width: 400 }}>
        <h1>{p.name}</h1>
        <p>{price(p.price)}</p>
        <Select placeholder="Kies een doek" onSelectionChange={setValue}>
          <Label>Doek</Label>
          <Button>
            <SelectValue />
          </Button>
          <Popover style={{ background: "#eee", padding: 12 }}>
            <ListBox>
              {p.options.doek.map((v) => (
                <ListBoxItem key={v} id={v}>
                  {v}
                </ListBoxItem>
              ))}
            </ListBox>
          </Popover>
        </Select>
        <Button id="add" isDisabled={!value} onPress={() => add().then(() => go("/basket"))}>
          In mijn mandje
        </Button>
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
    <p>Totaal: {price(cart.total)}</p>
  </div>
);

function Cart() {
  const [cart] = useJson("/bff/bag");
  const go = useNavigate();
  if (!cart) return null;
  if (!cart.count) return <p>Je winkelwagen is leeg</p>;
  return (
    <>
      <h1>Winkelwagen</h1>
      <Lines cart={cart} />
      <Button id="next" onPress={() => go("/order/address")}>
        Ik ga bestellen
      </Button>
    </>
  );
}

function Checkout() {
  const [cart] = useJson("/bff/session");
  const [done, setDone] = useState(false);
  if (!cart) return <progress />;
  if (done) return <h1>✓ #1001</h1>;
  if (!cart.count) return <p>Je winkelwagen is leeg</p>;
  const send = (event) => {
    event.preventDefault();
    post("/bff/payment", event.target).then(() => setDone(true));
  };
  return (
    <form onSubmit={send}>
      <h1>Bezorgadres</h1>
      {Object.entries(FIELDS).map(([name, label]) => (
        <p key={name}>
          <label>
            {label} <input name={name} required />
          </label>
        </p>
      ))}
      <Lines cart={cart} />
      <button type="submit">Bestellen en betalen</button>
    </form>
  );
}

mount(
  <BrowserRouter>
    <header>
      <Link to="/">
        <b>Strandstoel & Co</b>
      </Link>
      <Link to="/">Assortiment</Link>
      <Link id="cart-link" to="/basket">
        Winkelwagen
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
