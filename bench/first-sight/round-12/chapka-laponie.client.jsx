import { createContext, useContext, useState } from "react";
import {
  Button,
  Dialog,
  Heading,
  Label,
  ListBox,
  ListBoxItem,
  Modal,
  Popover,
  Select,
  SelectValue,
} from "react-aria-components";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const Store = createContext();
const price = new Intl.NumberFormat("fr-CA", { style: "currency", currency: "CAD" }).format;
const FIELDS = Object.entries({
  email: "E-mail",
  name: "Nom et prénom",
  street: "Adresse",
  postcode: "Code postal",
  phone: "Téléphone",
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
      <p>Total TTC: {price(cart.total)}</p>
    </div>
  ) : (
    <p>Votre panier est vide</p>
  );
}

function Home() {
  const [all] = useJson("/api/fr/products");
  return (
    <div className="grid">
      {all?.map((p) => (
        <article key={p.id}>
          <Link to={`/produit/${p.id}`}>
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
  const [p] = useJson(`/api/fr/products/${useParams().id}`);
  return (
    p && (
      <div className="grid">
        <img src="/assets/photo.svg" alt={p.name} width="220" height="220" />
        <div id="buy" style={{ width: 420 }}>
          <h1>{p.name}</h1>
          <p>{price(p.price)}</p>
          <Select placeholder="Choisir" onSelectionChange={setV}>
            <Label>Taille </Label>
            <Button>
              <SelectValue />
            </Button>
            <Popover style={{ background: "#eee", padding: 16 }}>
              <ListBox>
                {p.options.taille.map((o) => (
                  <ListBoxItem key={o} id={o}>
                    {o}
                  </ListBoxItem>
                ))}
              </ListBox>
            </Popover>
          </Select>
          <Button isDisabled={!v} onPress={() => add(p.id, { taille: v }).then(() => setOpen(true))}>
            Ajouter au sac
          </Button>
        </div>
      </div>
    )
  );
}

function Cart() {
  const { cart } = useContext(Store);
  return (
    <>
      <h1>Panier</h1>
      <Lines />
      {cart?.count > 0 && (
        <div>
          <Link className="btn" to="/caisse">
            Commander
          </Link>
        </div>
      )}
    </>
  );
}

function Checkout() {
  const [session] = useJson("/api/fr/checkout");
  const submit = (event) => {
    event.preventDefault();
    post("/api/fr/orders", event.currentTarget).then(() => location.assign("/"));
  };
  return (
    session?.count > 0 && (
      <form onSubmit={submit}>
        <h1>Informations personnelles</h1>
        {FIELDS.map(([name, label]) => (
          <p key={name}>
            <label>
              {label} <input name={name} required />
            </label>
          </p>
        ))}
        <Lines />
        <button type="submit">Commander avec obligation de paiement</button>
      </form>
    )
  );
}

function Layout() {
  const { cart, open, setOpen, go } = useContext(Store);
  return (
    <>
      <header>
        <Link to="/">
          <strong>Grand Froid</strong>
        </Link>
        <Link to="/sac">
          Panier (<span id="count">{cart?.count ?? 0}</span>)
        </Link>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Home />} />
          <Route path="/produit/:id" element={<Product />} />
          <Route path="/sac" element={<Cart />} />
          <Route path="/caisse" element={<Checkout />} />
        </Routes>
      </main>
      <Modal
        isDismissable
        isOpen={open}
        onOpenChange={setOpen}
        style={{ position: "fixed", inset: "0 0 0 auto", padding: 40, background: "#f4f4f4" }}
      >
        <Dialog>
          <Heading slot="title">Votre sac</Heading>
          <Lines />
          <Button
            onPress={() => {
              setOpen(false);
              go("/caisse");
            }}
          >
            Passer à la caisse
          </Button>
        </Dialog>
      </Modal>
    </>
  );
}

function App() {
  const [cart, setCart] = useJson("/api/fr/cart");
  const [open, setOpen] = useState(false);
  const go = useNavigate();
  const add = (id, choices) => post("/api/fr/cart/items", { id, ...choices }).then(setCart);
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
