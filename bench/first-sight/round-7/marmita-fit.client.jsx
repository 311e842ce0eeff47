import { useEffect, useState } from "react";
import { BrowserRouter, Link, Route, Routes } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const API = { catalog: "/api/cardapio", cart: "/api/sacola", add: "/api/sacola/itens", order: "/api/pix/cobranca" };
const T = { empty: "Seu carrinho está vazio", total: "Total" };
const price = new Intl.NumberFormat("pt-BR", { style: "currency", currency: "BRL" }).format;

const Lines = ({ cart }) =>
  cart?.count ? (
    <div>
      {cart.lines.map((l) => (
        <p key={l.id + l.variant}>
          {l.name} {l.variant} × {l.quantity}
        </p>
      ))}
      <p>
        {T.total}: {price(cart.total)}
      </p>
    </div>
  ) : (
    <p>{T.empty}</p>
  );

function Menu() {
  const [all] = useJson(API.catalog);
  const [cart, setCart] = useJson(API.cart);
  return (
    <>
      <div className="grid">
        {all?.map((p) => (
          <article key={p.id}>
            <img src="/assets/photo.svg" alt={p.name} width="200" height="200" />
            <h3>{p.name}</h3>
            {price(p.price)}{" "}
            <button type="button" onClick={() => post(API.add, { id: p.id }).then(setCart)}>
              Adicionar
            </button>
          </article>
        ))}
      </div>
      <h2>Sacola</h2>
      <Lines cart={cart} />
      {cart?.count > 0 && <Link to="/pagamento">Ir para o pagamento</Link>}
    </>
  );
}

function Pix() {
  const [order, setOrder] = useState();
  useEffect(() => {
    post(API.order, { retirada: true }).then(setOrder);
  }, []);
  return order ? (
    <>
      <h2>Pedido {order.number} aguardando Pix</h2>
      <code>00020126580014BR.GOV.BCB.PIX</code>
    </>
  ) : (
    <p>Gerando código…</p>
  );
}

mount(
  <BrowserRouter>
    <main>
      <h1>Marmita da Vila</h1>
      <Routes>
        <Route path="/" element={<Menu />} />
        <Route path="/pagamento" element={<Pix />} />
      </Routes>
    </main>
  </BrowserRouter>,
);
