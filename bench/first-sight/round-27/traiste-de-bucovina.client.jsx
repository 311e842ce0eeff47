import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";
import "bootstrap/dist/css/bootstrap.min.css";
import "react-toastify/dist/ReactToastify.css";
import { useState } from "react";
import { Badge, Button } from "react-bootstrap";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import Select from "react-select";
import { ToastContainer, toast } from "react-toastify";

const price = new Intl.NumberFormat("ro-RO", { style: "currency", currency: "RON" }).format;
const FIELDS = { email: "E-mail", name: "Nume", address: "Adresă", phone: "Telefon" };

function Catalog() {
  const [products = []] = useJson("/backend/products");
  return (
    <>
      <h1>Traiste de Bucovina</h1>
      <div className="grid">
        {products.map((product) => (
          <article key={product.id}>
            <Link to={`/produs/${product.id}`}>
              <img src="/assets/photo.svg" alt="" width="220" height="220" />
              <h3>{product.name}</h3>
            </Link>
            {price(product.price)}
          </article>
        ))}
      </div>
    </>
  );
}

function Product({ onAdded }) {
  const { id } = useParams();
  const [product] = useJson(`/backend/products/${id}`);
  const [choice, setChoice] = useState(null);
  if (!product) return <progress />;
  const add = (choices) => post("/backend/cart/items", { id, ...choices }).then(onAdded);
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt={product.name} width="340" height="340" />
      <div style={{ width: 320 }}>
        <h1>{product.name}</h1>
        <p>{price(product.price)}</p>
        <Select
          classNamePrefix="culoare"
          aria-label="Culoare"
          placeholder="Alege culoarea"
          value={choice}
          onChange={setChoice}
          options={product.options.culoare.map((value) => ({ value, label: value }))}
        />
        <Button
          className="mt-3"
          onClick={() => (choice ? add({ culoare: choice.value }) : toast.warn("Alege o culoare"))}
        >
          Adaugă în coș
        </Button>
      </div>
    </div>
  );
}

function Lines({ cart }) {
  if (cart.count === 0) return <p>Coșul este gol.</p>;
  return (
    <ul>
      {cart.lines.map((line) => (
        <li key={line.id + line.variant}>
          {line.name} {line.variant} × {line.quantity} <b>{price(line.price * line.quantity)}</b>
        </li>
      ))}
    </ul>
  );
}

function Checkout() {
  const [cart] = useJson("/backend/checkout");
  const [order, setOrder] = useState();
  if (!cart) return <progress />;
  if (order) return <h1>✓ #{order.number}</h1>;
  if (cart.count === 0) return <Lines cart={cart} />;
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        post("/backend/orders").then(setOrder);
      }}
    >
      <h1>Date de livrare</h1>
      {Object.entries(FIELDS).map(([name, label]) => (
        <p key={name}>
          <label>
            {label} <input name={name} required style={{ border: "1px solid #999" }} />
          </label>
        </p>
      ))}
      <Lines cart={cart} />
      <button type="submit">Trimite comanda</button>
    </form>
  );
}

function App() {
  const navigate = useNavigate();
  const [cart = { count: 0, lines: [] }, setCart] = useJson("/backend/cart");
  const checkout = () => {
    navigate("/checkout");
  };
  const added = (next) => {
    setCart(next);
    toast.success(
      <span>
        Produs adăugat. <Link to="/cart">Vezi coșul</Link>
      </span>,
    );
  };
  return (
    <>
      <header>
        <Link to="/">Traiste de Bucovina</Link>
        <Link to="/cart">
          Coș <Badge>{cart.count}</Badge>
        </Link>
        <ToastContainer position="bottom-right" />
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Catalog />} />
          <Route path="/produs/:id" element={<Product onAdded={added} />} />
          <Route
            path="/cart"
            element={
              <>
                <h1>Coșul meu</h1>
                <Lines cart={cart} />
                <Button disabled={!cart.count} onClick={checkout}>
                  Pasul următor
                </Button>
              </>
            }
          />
          <Route path="/checkout" element={<Checkout />} />
        </Routes>
      </main>
    </>
  );
}

mount(
  <BrowserRouter>
    <App />
  </BrowserRouter>,
);
