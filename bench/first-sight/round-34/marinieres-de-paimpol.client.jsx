import {
  Dialog,
  DialogBackdrop,
  DialogPanel,
  DialogTitle,
  Listbox,
  ListboxButton,
  ListboxOption,
  ListboxOptions,
  Radio,
  RadioGroup,
} from "@headlessui/react";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Home() {
  const [products = []] = useJson("/store/products");
  return (
    <>
      <h1>Tricoté en Bretagne</h1>
      <div className="grid">
        {products.map((p) => (
          <Link key={p.id} to={`/p/${p.id}`}>
            <img src="/assets/photo.svg" alt="" width="240" />
            <h3>{p.name}</h3>
            {p.price} €
          </Link>
        ))}
      </div>
    </>
  );
}

function Product({ onAdded }) {
  const { id } = useParams();
  const [product] = useJson(`/store/products/${id}`);
  const [couleur, setCouleur] = useState("");
  const [taille, setTaille] = useState("");
  if (!product) return null;
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt="" width="240" />
      <section>
        <h1>{product.name}</h1>
        <p>{product.price} €</p>
        <RadioGroup aria-label="Couleur" value={couleur} onChange={setCouleur} className="grid">
          {product.options.couleur.map((value) => (
            <Radio key={value} value={value}>
              {value}
            </Radio>
          ))}
        </RadioGroup>
        <br />
        <Listbox value={taille} onChange={setTaille}>
          <ListboxButton>{taille || "Choisir ma taille"}</ListboxButton>
          <ListboxOptions anchor="bottom" className="menu">
            {product.options.taille.map((value) => (
              <ListboxOption key={value} value={value} disabled={product.soldOut.includes(value)}>
                {value}
              </ListboxOption>
            ))}
          </ListboxOptions>
        </Listbox>{" "}
        <button
          type="button"
          disabled={!couleur || !taille}
          onClick={() => post("/store/cart/lines", { id, couleur, taille }).then(onAdded)}
        >
          Ajouter au panier
        </button>
      </section>
    </div>
  );
}

function Checkout() {
  const [cart] = useJson("/store/checkout");
  if (!cart?.count) return null;
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        post("/store/orders");
      }}
    >
      <h1>Vos coordonnées</h1>
      {Object.entries({ email: "E-mail", nom: "Nom", adresse: "Adresse", cp: "Code postal" }).map(([name, label]) => (
        <p key={name}>
          <label>
            {label} <input name={name} required />
          </label>
        </p>
      ))}
      <button type="submit">Payer</button>
    </form>
  );
}

function App() {
  const [cart, setCart] = useJson("/store/cart");
  const [open, setOpen] = useState(false);
  const navigate = useNavigate();
  const added = (next) => {
    setCart(next);
    setOpen(true);
  };
  const checkout = () => {
    setOpen(false);
    navigate("/checkout");
  };
  return (
    <>
      <header>
        <Link to="/">Marinières de Paimpol</Link>
        <button type="button" onClick={() => setOpen(true)}>
          Panier ({cart?.count ?? 0})
        </button>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Home />} />
          <Route path="/p/:id" element={<Product onAdded={added} />} />
          <Route path="/checkout" element={<Checkout />} />
        </Routes>
      </main>
      <Dialog open={open} onClose={setOpen} className="veil">
        <DialogBackdrop />
        <DialogPanel className="sheet">
          <DialogTitle>Mon panier</DialogTitle>
          {cart?.lines.map((line) => (
            <p key={line.id + line.variant}>
              {line.name} {line.variant} × {line.quantity}
            </p>
          ))}
          <button type="button" disabled={!cart?.count} onClick={checkout}>
            Passer commande
          </button>
        </DialogPanel>
      </Dialog>
    </>
  );
}

mount(
  <BrowserRouter>
    <App />
  </BrowserRouter>,
);
