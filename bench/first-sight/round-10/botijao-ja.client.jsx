import Button from "@mui/material/Button";
import Dialog from "@mui/material/Dialog";
import DialogTitle from "@mui/material/DialogTitle";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const price = new Intl.NumberFormat("pt-BR", { style: "currency", currency: "BRL" }).format;
const FIELDS = { email: "E-mail", name: "Nome completo", street: "Endereço", postcode: "CEP", phone: "Celular" };

function List() {
  const [products] = useJson("/store/v2/catalog");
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
  const [p] = useJson(`/store/v2/catalog/${useParams().id}`);
  const [open, setOpen] = useState(false);
  const go = useNavigate();
  if (!p) return null;
  const add = () => post("/store/v2/basket/lines", { id: p.id, quantity: 1 });
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt={p.name} width="420" />
      <div style={{ width: 400 }}>
        <h1>{p.name}</h1>
        <p>{price(p.price)}</p>
        <Button id="add" onClick={() => add().then(() => setOpen(true))}>
          Adicionar ao carrinho
        </Button>
        <Dialog open={open} onClose={() => setOpen(false)}>
          <DialogTitle>Entregar na Rua das Acácias, 120?</DialogTitle>
          <Button id="ok" onClick={() => post("/api/entregas", { enderecoId: 7 }).then(() => go("/thanks"))}>
            Sim, continuar
          </Button>
          <Button onClick={() => go("/bag")}>Alterar</Button>
        </Dialog>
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
      <Link id="next" to="/checkout/shipping">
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
  <BrowserRouter>
    <header>
      <Link to="/">
        <b>Botijão Já</b>
      </Link>
      <Link to="/">Loja</Link>
      <Link id="cart-link" to="/bag">
        Carrinho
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
