import "react-toastify/dist/ReactToastify.css";
import { useEffect, useState } from "react";
import Modal from "react-modal";
import { ToastContainer, toast } from "react-toastify";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const FORM = "/api/checkout/pub/orderForm";
const reais = (n) => n.toLocaleString("pt-BR", { style: "currency", currency: "BRL" });
Modal.setAppElement("#app");
function Email() {
  const [cart] = useJson("/api/checkout/pub/profiles");
  const [known, setKnown] = useState(false);
  return (
    cart?.count > 0 && (
      <form
        onSubmit={(e) => {
          e.preventDefault();
          if (known) post(`${FORM}/9c2e/transaction`);
          setKnown(true);
        }}
      >
        <h2>Para finalizar a compra, informe seu e-mail.</h2>
        <input id="client-pre-email" type="email" placeholder="seu@email.com" required />
        {known && <input placeholder="CEP" required />}
        <button type="submit">{known ? "Pagar" : "Continuar"}</button>
      </form>
    )
  );
}
function Checkout() {
  const [cart] = useJson(FORM);
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    window.onhashchange = () => setHash(location.hash);
  }, []);
  if (hash === "#/email") return <Email />;
  return (
    <>
      <h1>Meu carrinho</h1>
      {cart?.lines.map((l) => (
        <p key={l.id + l.variant}>
          {l.name} {l.variant} × {l.quantity} {reais(l.price)}
        </p>
      ))}
      {cart?.count ? (
        <a id="cart-to-orderform" href="#/email">
          Fechar pedido
        </a>
      ) : (
        <p>Seu carrinho está vazio.</p>
      )}
    </>
  );
}
function Vitrine() {
  const [all = []] = useJson("/api/catalog_system/pub/products");
  const [voltagem, setVoltagem] = useState();
  const [offer, setOffer] = useState(false);
  const p = all.find(({ id }) => location.pathname === `/${id}/p`);
  const toCart = () => location.assign("/checkout/#/cart");
  if (!p)
    return (
      <div className="grid">
        {all.map((i) => (
          <a key={i.id} className="vtex-product-summary-2-x-clearLink" href={`/${i.id}/p`}>
            <img src="/assets/photo.svg" alt="" width="220" />
            <h3>{i.name}</h3>
            {reais(i.price)} no Pix
          </a>
        ))}
      </div>
    );
  return (
    <>
      <h1>{p.name}</h1>
      <img src="/assets/photo.svg" alt="" width="260" />
      <p>{reais(p.price)} em até 6x sem juros</p>
      <div>
        Voltagem{" "}
        {p.options.voltagem.map((v) => (
          <button
            type="button"
            key={v}
            className={v === voltagem ? "sku sku--selected" : "sku"}
            onClick={() => setVoltagem(v)}
          >
            {v}
          </button>
        ))}
      </div>
      <button
        type="button"
        onClick={() =>
          voltagem
            ? post(`${FORM}/9c2e/items`, { id: p.id, voltagem }).then(() => setOffer(true))
            : toast.warn("Selecione a voltagem")
        }
      >
        Comprar
      </button>
      <Modal isOpen={offer} onRequestClose={toCart} contentLabel="Garantia" style={{ content: { inset: "25% 30%" } }}>
        <h2>Proteja seu produto por mais 12 meses</h2>
        <button type="button" onClick={() => post(`${FORM}/9c2e/items`, { id: "garantia" }).then(toCart)}>
          Adicionar por R$ 24,90
        </button>
        <button type="button" onClick={toCart}>
          Continuar sem garantia
        </button>
      </Modal>
      <ToastContainer />
    </>
  );
}
mount(
  <>
    <header>
      <a href="/">Serrana Eletro</a>
      <a href="/checkout/#/cart">Meu carrinho</a>
    </header>
    <main>{location.pathname === "/checkout/" ? <Checkout /> : <Vitrine />}</main>
  </>,
);
