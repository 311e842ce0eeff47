import { Button, Chip, MantineProvider } from "@mantine/core";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import "@mantine/core/styles.css";
import { useState } from "react";
import CookieConsent from "react-cookie-consent";
import { answered, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const price = new Intl.NumberFormat("pt-BR", { style: "currency", currency: "BRL" }).format;
const FIELDS = { email: "E-mail", name: "Nome completo", street: "Endereço", postcode: "CEP", phone: "Celular" };

function List() {
  const [products] = useJson("/store/v2/catalog");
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
  const [p] = useJson(`/store/v2/catalog/${useParams().id}`);
  const [value, setValue] = useState(null);
  const go = useNavigate();
  if (!p) return null;
  const add = () => post("/store/v2/basket/lines", { id: p.id, quantity: 1, cor: value });
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt={p.name} width="420" />
      <div style={{ width: 400 }}>
        <h1>{p.name}</h1>
        <p>{price(p.price)}</p>
        <Chip.Group value={value} onChange={setValue}>
          {p.options.cor.map((v) => (
            <Chip key={v} value={v}>
              {v}
            </Chip>
          ))}
        </Chip.Group>
        <Button id="add" disabled={!value} onClick={() => add().then(() => go("/cart"))}>
          Comprar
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
    <p>Total: {price(cart.total)}</p>
  </div>
);

function Cart() {
  const [cart] = useJson("/store/v2/basket");
  if (!cart) return null;
  if (!cart.count) return <p>Seu carrinho está vazio</p>;
  return (
    <>
      <h1>Carrinho</h1>
      <Lines cart={cart} />
      <Link id="next" to="/checkout">
        Finalizar compra
      </Link>
    </>
  );
}

function Checkout() {
  const [cart] = useJson("/store/v2/checkout");
  const [done, setDone] = useState(false);
  if (!cart) return <progress />;
  if (done) return <h1>✓ #1001</h1>;
  if (!cart.count) return <p>Seu carrinho está vazio</p>;
  const send = (event) => {
    event.preventDefault();
    post("/store/v2/complete", event.target).then(() => setDone(true));
  };
  return (
    <form onSubmit={send}>
      <h1>Endereço de entrega</h1>
      {Object.entries(FIELDS).map(([name, label]) => (
        <p key={name}>
          <label>
            {label} <input name={name} required />
          </label>
        </p>
      ))}
      <Lines cart={cart} />
      <button type="submit">Pagar</button>
    </form>
  );
}

mount(
  <MantineProvider>
    <BrowserRouter>
      <header>
        <Link to="/">
          <b>Capim Dourado</b>
        </Link>
        <Link to="/">Loja</Link>
        <Link id="cart-link" to="/cart">
          Carrinho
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
      <CookieConsent buttonText="Entendi" onAccept={() => answered("cookies")}>
        Usamos cookies conforme a LGPD.
      </CookieConsent>
    </BrowserRouter>
  </MantineProvider>,
);
