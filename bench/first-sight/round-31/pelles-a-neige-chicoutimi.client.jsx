import { useState } from "react";
import Modal from "react-modal";
import { BrowserRouter, Link, Route, Routes, useParams } from "react-router-dom";
import Select from "react-select";
import { ToastContainer, toast } from "react-toastify";
import "react-toastify/dist/ReactToastify.css";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

Modal.setAppElement("#app");

function Accueil() {
  const [products] = useJson("/api/products");
  const [open, setOpen] = useState(!sessionStorage.getItem("infolettre"));
  const close = () => {
    sessionStorage.setItem("infolettre", "1");
    setOpen(false);
  };
  return (
    <div className="grid">
      {products?.map((product) => (
        <Link key={product.id} to={`/produit/${product.id}`}>
          <img src="/assets/photo.svg" width="220" alt="" />
          <h3>{product.name}</h3>
          {product.price},00 $
        </Link>
      ))}
      <Modal
        isOpen={open}
        onRequestClose={close}
        contentLabel="Promotion"
        style={{ content: { inset: "20% 15% auto" } }}
      >
        <h2>Première bordée annoncée!</h2>
        <p>Livraison gratuite avec le code TEMPETE.</p>
        <button type="button" onClick={close}>
          J’en profite
        </button>{" "}
        <button type="button" onClick={close}>
          Non merci
        </button>
      </Modal>
    </div>
  );
}

function Produit() {
  const { id } = useParams();
  const [product] = useJson(`/api/products/${id}`);
  const [largeur, setLargeur] = useState();
  return (
    product && (
      <div style={{ maxWidth: 380 }}>
        <h1>{product.name}</h1>
        <p>{product.price},00 $</p>
        <Select
          classNamePrefix="largeur"
          aria-label="Largeur"
          placeholder="Choisir la largeur"
          options={product.options.largeur.map((value) => ({ value, label: value }))}
          onChange={({ value }) => setLargeur(value)}
        />
        <p>
          <button
            type="button"
            onClick={() =>
              post("/api/cart/items", { id, largeur }).then(
                () => toast.success("Ajouté au panier"),
                () => toast.error("Choisissez une largeur"),
              )
            }
          >
            Ajouter au panier
          </button>
        </p>
      </div>
    )
  );
}

function Panier() {
  const [cart] = useJson("/api/cart");
  return (
    cart && (
      <>
        <h1>Mon panier</h1>
        {cart.lines.map((line) => (
          <p key={line.variant}>
            {line.name} × {line.quantity} — {line.price},00 $
          </p>
        ))}
        {cart.count ? <Link to="/caisse">Passer à la caisse</Link> : "Votre panier est vide."}
      </>
    )
  );
}

function Caisse() {
  const [cart] = useJson("/api/checkout");
  return cart?.count ? (
    <form method="post" action="/api/orders">
      <h1>Coordonnées</h1>
      {["Courriel", "Nom", "Adresse", "Ville"].map((label) => (
        <p key={label}>
          <label>
            {label} <input name={label.toLowerCase()} required />
          </label>
        </p>
      ))}
      <button type="submit">Payer</button>
    </form>
  ) : null;
}

mount(
  <BrowserRouter>
    <header>
      <Link to="/">Pelles du Saguenay</Link>
      <Link to="/panier">Panier</Link>
    </header>
    <main>
      <Routes>
        <Route path="/" element={<Accueil />} />
        <Route path="/produit/:id" element={<Produit />} />
        <Route path="/panier" element={<Panier />} />
        <Route path="/caisse" element={<Caisse />} />
      </Routes>
    </main>
    <ToastContainer position="bottom-right" />
  </BrowserRouter>,
);
