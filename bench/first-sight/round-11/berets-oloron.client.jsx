import * as Select from "@radix-ui/react-select";
import { createContext, useContext, useState } from "react";
import CookieConsent from "react-cookie-consent";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { answered, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const Store = createContext();
const price = new Intl.NumberFormat("fr-FR", { style: "currency", currency: "EUR" }).format;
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
  const [all] = useJson("/api/boutique/products");
  return (
    <div className="grid">
      {all?.map((p) => (
        <article key={p.id}>
          <Link to={`/modele/${p.id}`}>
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
  const { add, go } = useContext(Store);
  const [v, setV] = useState(null);
  const [p] = useJson(`/api/boutique/products/${useParams().id}`);
  return (
    p && (
      <div className="grid">
        <img src="/assets/photo.svg" alt={p.name} width="220" height="220" />
        <div id="buy" style={{ width: 420 }}>
          <h1>{p.name}</h1>
          <p>{price(p.price)}</p>
          <Select.Root onValueChange={setV}>
            <Select.Trigger aria-label="Tour de tête">
              <Select.Value placeholder="Tour de tête" />
            </Select.Trigger>
            <Select.Portal>
              <Select.Content position="popper" style={{ background: "#eee", padding: 12 }}>
                <Select.Viewport>
                  {p.options.tour.map((o) => (
                    <Select.Item key={o} value={o}>
                      <Select.ItemText>{o} cm</Select.ItemText>
                    </Select.Item>
                  ))}
                </Select.Viewport>
              </Select.Content>
            </Select.Portal>
          </Select.Root>{" "}
          <button type="button" disabled={!v} onClick={() => add(p.id, { tour: v }).then(() => go("/panier"))}>
            Je le prends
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
      <h1>Panier</h1>
      <Lines />
      {cart?.count > 0 && (
        <div>
          <Link className="btn" to="/livraison">
            Commander
          </Link>
        </div>
      )}
    </>
  );
}

function Checkout() {
  const [session] = useJson("/api/boutique/checkout");
  const submit = (event) => {
    event.preventDefault();
    post("/api/boutique/orders", event.currentTarget).then(() => location.assign("/"));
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
  const { cart } = useContext(Store);
  return (
    <>
      <header>
        <Link to="/">
          <strong>Béret d’Oloron</strong>
        </Link>
        <Link to="/panier">
          Panier (<span id="count">{cart?.count ?? 0}</span>)
        </Link>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Home />} />
          <Route path="/modele/:id" element={<Product />} />
          <Route path="/panier" element={<Cart />} />
          <Route path="/livraison" element={<Checkout />} />
        </Routes>
      </main>
      <CookieConsent buttonText="J’accepte" onAccept={() => answered("cookies")}>
        Ce site utilise des cookies.
      </CookieConsent>
    </>
  );
}

function App() {
  const [cart, setCart] = useJson("/api/boutique/cart");
  const [open, setOpen] = useState(false);
  const go = useNavigate();
  const add = (id, choices) => post("/api/boutique/cart/items", { id, ...choices }).then(setCart);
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
