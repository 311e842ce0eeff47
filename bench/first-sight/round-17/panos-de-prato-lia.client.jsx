import "react-toastify/dist/ReactToastify.css";
import { useState } from "react";
import Modal from "react-modal";
import { BrowserRouter, Link, Route, Routes, useLocation, useParams } from "react-router-dom";
import { ToastContainer, toast } from "react-toastify";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const reais = (value) => value.toLocaleString("pt-BR", { style: "currency", currency: "BRL" });

function Vitrine() {
  const [items] = useJson("/api/catalog_system/pub/products");
  return (
    <section className="grid">
      {items?.map((p) => (
        <Link className="vtex-product-summary" key={p.id} to={`/${p.id}/p`}>
          <img src="/assets/photo.svg" width="240" alt="" />
          <h3>{p.name}</h3>
          {reais(p.price)} no Pix
        </Link>
      ))}
    </section>
  );
}
function Produto() {
  const [p] = useJson(`/api/catalog_system/pub/products/${useParams().slug}`);
  const comprar = () =>
    post("/api/checkout/pub/orderForm/items", { id: p.id }).then(() =>
      toast(
        <>
          Item adicionado à sacola. <a href="/checkout/#/cart">Ver sacola</a>
        </>,
        { position: "bottom-left" },
      ),
    );
  return (
    p && (
      <>
        <h1>{p.name}</h1>
        <img src="/assets/photo.svg" width="340" alt="" />
        <p>
          {reais(p.price)} ou 3x de {reais(p.price / 3)} sem juros
        </p>
        <button type="button" onClick={comprar}>
          Comprar
        </button>
      </>
    )
  );
}
function Sacola() {
  const [cart] = useJson("/api/checkout/pub/orderForm");
  return (
    <>
      <h1>Minha sacola</h1>
      {cart?.lines.map((l) => (
        <p key={l.id}>
          {l.name} — {l.quantity} un. — {reais(l.price)}
        </p>
      ))}
      {cart?.count ? (
        <Link id="cart-to-orderform" to="#/email">
          Fechar pedido
        </Link>
      ) : (
        <p>Sua sacola está vazia.</p>
      )}
    </>
  );
}
function Email() {
  const [cart] = useJson("/api/checkout/pub/profile");
  const [known, setKnown] = useState(false);
  return (
    cart?.count > 0 && (
      <form
        onSubmit={(e) => {
          e.preventDefault();
          if (known) post("/api/checkout/pub/transaction");
          setKnown(true);
        }}
      >
        <h1>Para finalizar a compra, informe seu e-mail.</h1>
        <input id="client-pre-email" type="email" placeholder="seu@email.com" required />
        {known && <input placeholder="Endereço de entrega" required />}
        <button type="submit">{known ? "Pagar" : "Continuar"}</button>
      </form>
    )
  );
}
function Loja() {
  const [asking, setAsking] = useState(!localStorage.cep);
  const { hash } = useLocation();
  const close = () => {
    localStorage.cep = "visto";
    setAsking(false);
  };
  return (
    <>
      <header>
        <Link to="/">Panos da Lia</Link>
        <a href="/checkout/#/cart">Sacola</a>
      </header>
      <main>
        <Routes>
          <Route index element={<Vitrine />} />
          <Route path=":slug/p" element={<Produto />} />
          <Route path="checkout" element={hash === "#/email" ? <Email /> : <Sacola />} />
        </Routes>
      </main>
      <ToastContainer />
      <Modal
        isOpen={asking}
        onRequestClose={close}
        appElement={document.getElementById("app")}
        contentLabel="Sua região"
        style={{ content: { inset: "30% 32%" } }}
      >
        <h2>Veja ofertas para a sua região</h2>
        <input placeholder="00000-000" aria-label="CEP" />
        <button type="button" onClick={close}>
          Buscar
        </button>
        <p>
          <button type="button" onClick={close}>
            Agora não
          </button>
        </p>
      </Modal>
    </>
  );
}
mount(
  <BrowserRouter>
    <Loja />
  </BrowserRouter>,
);
