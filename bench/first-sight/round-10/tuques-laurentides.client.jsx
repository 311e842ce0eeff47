import { useState } from "react";
import { Dropdown, DropdownButton, Offcanvas } from "react-bootstrap";
import { BrowserRouter, Link, Route, Routes, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const price = new Intl.NumberFormat("fr-CA", { style: "currency", currency: "CAD" }).format;
const FIELDS = {
  email: "E-mail",
  name: "Nom et prénom",
  street: "Adresse",
  postcode: "Code postal",
  phone: "Téléphone",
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
  if (!p) return null;
  const add = () => post("/bff/bag/add", { id: p.id, quantity: 1, taille: value });
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt={p.name} width="420" />
      <div style={{ width: 400 }}>
        <h1>{p.name}</h1>
        <p>{price(p.price)}</p>
        <DropdownButton variant="light" title={value ?? "Grandeur"} onSelect={setValue}>
          {p.options.taille.map((v) => (
            <Dropdown.Item as="button" key={v} eventKey={v}>
              {v}
            </Dropdown.Item>
          ))}
        </DropdownButton>
        <button
          type="button"
          id="add"
          className="btn btn-dark"
          disabled={!value}
          onClick={() => add().then(() => setOpen(true))}
        >
          Ajouter au panier
        </button>
        <Offcanvas show={open} placement="end" onHide={() => setOpen(false)}>
          <Offcanvas.Header closeButton>Mon panier</Offcanvas.Header>
          <Offcanvas.Body>
            <p>{p.name}</p>
            <Link id="next" to="/checkout/shipping">
              Passer à la caisse
            </Link>
          </Offcanvas.Body>
        </Offcanvas>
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
    <p>Total TTC: {price(cart.total)}</p>
  </div>
);

function Cart() {
  const [cart] = useJson("/bff/bag");
  if (!cart) return null;
  if (!cart.count) return <p>Votre panier est vide</p>;
  return (
    <>
      <h1>Panier</h1>
      <Lines cart={cart} />
      <Link id="next" to="/checkout/shipping">
        Commander
      </Link>
    </>
  );
}

function Checkout() {
  const [cart] = useJson("/bff/session");
  const [done, setDone] = useState(false);
  if (!cart) return <progress />;
  if (done) return <h1>✓ #1001</h1>;
  if (!cart.count) return <p>Votre panier est vide</p>;
  const send = (event) => {
    event.preventDefault();
    post("/bff/payment", event.target).then(() => setDone(true));
  };
  return (
    <form onSubmit={send}>
      <h1>Informations personnelles</h1>
      {Object.entries(FIELDS).map(([name, label]) => (
        <p key={name}>
          <label>
            {label} <input name={name} required />
          </label>
        </p>
      ))}
      <Lines cart={cart} />
      <button type="submit">Commander avec obligation de paiement</button>
    </form>
  );
}

mount(
  <BrowserRouter>
    <header>
      <Link to="/">
        <b>Tuques du Nord</b>
      </Link>
      <Link to="/">Boutique</Link>
      <Link id="cart-link" to="/bag">
        Panier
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
