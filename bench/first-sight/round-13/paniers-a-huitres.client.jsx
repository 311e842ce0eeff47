import * as Dialog from "@radix-ui/react-dialog";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const price = new Intl.NumberFormat("fr-FR", { style: "currency", currency: "EUR" }).format;
const FIELDS = {
  email: "E-mail",
  name: "Nom et prénom",
  street: "Adresse",
  postcode: "Code postal",
  phone: "Téléphone",
};

function Catalog() {
  const [products] = useJson("/api/products");
  return (
    <div className="grid">
      {products?.map((p) => (
        <Link key={p.id} to={`/article/${p.id}`}>
          <img src="/assets/photo.svg" alt="" width="240" />
          <h2>{p.name}</h2>
          {price(p.price)}
        </Link>
      ))}
    </div>
  );
}

function Product() {
  const [p] = useJson(`/api/products/${useParams().id}`);
  const [open, setOpen] = useState(false);
  const go = useNavigate();
  if (!p) return <progress />;
  const add = () => post("/api/panier/items", { id: p.id, quantity: 1 });
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt={p.name} width="400" />
      <div style={{ width: 380 }}>
        <h1>{p.name}</h1>
        <p>{price(p.price)}</p>
        <button type="button" id="add" onClick={() => add().then(() => setOpen(true))}>
          Je le veux
        </button>
        <Dialog.Root open={open} onOpenChange={setOpen}>
          <Dialog.Portal>
            <Dialog.Overlay style={{ position: "fixed", inset: 0, background: "#0007" }} />
            <Dialog.Content style={{ position: "fixed", inset: "0 0 0 auto", background: "#fff", padding: 32 }}>
              <Dialog.Title>Votre panier</Dialog.Title>
              <Dialog.Description>{p.name}</Dialog.Description>
              <Dialog.Close>Fermer</Dialog.Close>
              <button type="button" id="next" onClick={() => go("/livraison")}>
                Valider mon panier
              </button>
            </Dialog.Content>
          </Dialog.Portal>
        </Dialog.Root>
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
    <b>Total TTC: {price(cart.total)}</b>
  </div>
);

function Cart() {
  const [cart] = useJson("/api/panier");
  const go = useNavigate();
  if (!cart) return <progress />;
  if (!cart.count) return <p>Votre panier est vide</p>;
  return (
    <>
      <h1>Panier</h1>
      <Summary cart={cart} />
      <button type="button" id="next" onClick={() => go("/livraison")}>
        Commander
      </button>
    </>
  );
}

function Checkout() {
  const [cart] = useJson("/api/checkout");
  const [done, setDone] = useState(false);
  if (done) return <h1>✓ #1001</h1>;
  if (!cart) return <progress />;
  if (!cart.count) return <p>Votre panier est vide</p>;
  return (
    <form
      onSubmit={(e) => {
        e.preventDefault();
        post("/api/orders", e.target).then(() => setDone(true));
      }}
    >
      <h1>Informations personnelles</h1>
      {Object.entries(FIELDS).map(([name, label]) => (
        <p key={name}>
          <label>
            {label} <input name={name} required />
          </label>
        </p>
      ))}
      <Summary cart={cart} />
      <button type="submit">Commander avec obligation de paiement</button>
    </form>
  );
}

mount(
  <BrowserRouter>
    <header>
      <Link to="/">Vannerie d'Oléron</Link>
      <Link to="/panier">Panier</Link>
    </header>
    <main>
      <Routes>
        <Route path="/" element={<Catalog />} />
        <Route path="/article/:id" element={<Product />} />
        <Route path="/panier" element={<Cart />} />
        <Route path="/livraison" element={<Checkout />} />
      </Routes>
    </main>
  </BrowserRouter>,
);
