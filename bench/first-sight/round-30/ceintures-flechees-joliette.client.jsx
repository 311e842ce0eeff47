import { useState } from "react";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";
import "bootstrap/dist/css/bootstrap.min.css";
import { Button, FloatingLabel, Form, Offcanvas } from "react-bootstrap";
import Select from "react-select";
import { ToastContainer, toast } from "react-toastify";
import "react-toastify/dist/ReactToastify.css";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";

const price = new Intl.NumberFormat("fr-CA", { style: "currency", currency: "CAD" }).format;

function Lines({ cart }) {
  return (
    <ul>
      {cart?.lines.map((line) => (
        <li key={line.id + line.variant}>
          {line.name} {line.variant} × {line.quantity} – {price(line.price * line.quantity)}
        </li>
      ))}
    </ul>
  );
}

function Home() {
  const [products] = useJson("/api/products");
  return (
    <div className="grid">
      {products?.map((p) => (
        <Link className="tile" key={p.id} to={`/produit/${p.id}`}>
          <img src="/assets/photo.svg" alt="" width="220" />
          <h3>{p.name}</h3>
          {price(p.price)}
        </Link>
      ))}
    </div>
  );
}

function Product({ setCart, setOpen }) {
  const { id } = useParams();
  const [product] = useJson(`/api/products/${id}`);
  const [motif, choose] = useState();
  const add = async () => {
    if (!motif) {
      toast.error("Choisissez un motif.");
      return;
    }
    setCart(await post("/api/cart/lines", { id, motif }));
    toast.success(
      <Button variant="link" onClick={() => setOpen(true)}>
        Article ajouté. Voir le panier
      </Button>,
    );
  };
  if (!product) return null;
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt={product.name} width="340" />
      <div>
        <h1>{product.name}</h1>
        <p>{price(product.price)}</p>
        <Select
          classNamePrefix="motif"
          aria-label="Motif"
          placeholder="Motif…"
          options={product.options.motif.map((value) => ({ value, label: value }))}
          onChange={(option) => choose(option.value)}
        />
        <Button className="mt-3" onClick={add}>
          Ajouter au panier
        </Button>
      </div>
    </div>
  );
}

function Checkout() {
  const [cart] = useJson("/api/checkout");
  if (!cart?.count) return null;
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        post("/api/orders");
      }}
    >
      <h1>Livraison</h1>
      {Object.entries({ email: "Courriel", name: "Nom", address: "Adresse", zip: "Code postal" }).map(
        ([name, label]) => (
          <FloatingLabel key={name} controlId={name} label={label}>
            <Form.Control name={name} placeholder={label} />
          </FloatingLabel>
        ),
      )}
      <Lines cart={cart} />
      <button type="submit">Payer</button>
    </form>
  );
}

function App() {
  const [cart, setCart] = useJson("/api/cart");
  const [open, setOpen] = useState(false);
  const navigate = useNavigate();
  const go = (to) => {
    setOpen(false);
    navigate(to);
  };
  return (
    <>
      <header>
        <Link to="/">Fléché Lanaudière</Link>
        <Button variant="light" onClick={() => setOpen(true)}>
          Panier {cart?.count}
        </Button>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Home />} />
          <Route path="/produit/:id" element={<Product setCart={setCart} setOpen={setOpen} />} />
          <Route path="/checkout" element={<Checkout />} />
        </Routes>
      </main>
      <ToastContainer position="bottom-left" />
      <Offcanvas show={open} placement="end" onHide={() => setOpen(false)}>
        <Offcanvas.Header closeButton>Mon panier</Offcanvas.Header>
        <Offcanvas.Body>
          <Lines cart={cart} />
          <Button disabled={!cart?.count} onClick={() => go("/checkout")}>
            Passer à la caisse
          </Button>
        </Offcanvas.Body>
      </Offcanvas>
    </>
  );
}

mount(
  <BrowserRouter>
    <App />
  </BrowserRouter>,
);
