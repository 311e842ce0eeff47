import { useState } from "react";
import { HashRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { answered, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Gate({ children }) {
  const [adult, setAdult] = useState(Boolean(sessionStorage.adult));
  if (adult) return children;
  const confirm = () => {
    sessionStorage.adult = 1;
    answered("age");
    setAdult(true);
  };
  return (
    <main>
      <h1>Czy masz ukończone 18 lat?</h1>
      <button type="button" onClick={confirm}>
        Tak
      </button>{" "}
      <a href="about:blank">Nie</a>
    </main>
  );
}

const price = new Intl.NumberFormat("pl-PL", { style: "currency", currency: "PLN" }).format;
const FIELDS = {
  email: "E-mail",
  name: "Imię i nazwisko",
  street: "Ulica i numer",
  postcode: "Kod pocztowy",
  phone: "Telefon",
};

function List() {
  const [products] = useJson("/api/products");
  return (
    <div className="grid">
      {products?.map((p) => (
        <article key={p.id}>
          <Link to={`/p/${p.id}`}>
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
  const [p] = useJson(`/api/products/${useParams().id}`);
  const go = useNavigate();
  if (!p) return null;
  const add = () => post("/api/cart/items", { id: p.id, quantity: 1 });
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt={p.name} width="420" />
      <div style={{ width: 400 }}>
        <h1>{p.name}</h1>
        <p>{price(p.price)}</p>
        <button type="button" id="add" onClick={() => add().then(() => go("/cart"))}>
          Dodaj do koszyka
        </button>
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
    <p>Razem: {price(cart.total)}</p>
  </div>
);

function Cart() {
  const [cart] = useJson("/api/cart");
  if (!cart) return null;
  if (!cart.count) return <p>Twój koszyk jest pusty</p>;
  return (
    <>
      <h1>Koszyk</h1>
      <Lines cart={cart} />
      <Link id="next" to="/checkout">
        Przejdź do kasy
      </Link>
    </>
  );
}

function Checkout() {
  const [cart] = useJson("/api/checkout");
  const [done, setDone] = useState(false);
  if (!cart) return <progress />;
  if (done) return <h1>✓ #1001</h1>;
  if (!cart.count) return <p>Twój koszyk jest pusty</p>;
  const send = (event) => {
    event.preventDefault();
    post("/api/orders", event.target).then(() => setDone(true));
  };
  return (
    <form onSubmit={send}>
      <h1>Dane do wysyłki</h1>
      {Object.entries(FIELDS).map(([name, label]) => (
        <p key={name}>
          <label>
            {label} <input name={name} required />
          </label>
        </p>
      ))}
      <Lines cart={cart} />
      <button type="submit">Kupuję i płacę</button>
    </form>
  );
}

mount(
  <Gate>
    <HashRouter>
      <header>
        <Link to="/">
          <b>Nalewki Dworskie</b>
        </Link>
        <Link to="/">Sklep</Link>
        <Link id="cart-link" to="/cart">
          Koszyk
        </Link>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<List />} />
          <Route path="/p/:id" element={<Product />} />
          <Route path="/cart" element={<Cart />} />
          <Route path="/checkout" element={<Checkout />} />
          <Route path="/thanks" element={<h1>✓ #1001</h1>} />
        </Routes>
      </main>
    </HashRouter>
  </Gate>,
);
