import "react-toastify/dist/ReactToastify.css";
import { useState } from "react";
import Modal from "react-modal";
import { ToastContainer, toast } from "react-toastify";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const reais = (n) => n.toLocaleString("pt-BR", { style: "currency", currency: "BRL" });
Modal.setAppElement("#app");

function Identificacao() {
  const [pedido] = useJson("/api/checkout/pub/profiles");
  return (
    pedido?.count > 0 && (
      <main>
        <h1>Finalizar compra</h1>
        <label htmlFor="client-pre-email">Para finalizar a compra, informe seu e-mail.</label>
        <p>
          <input id="client-pre-email" type="email" placeholder="seu@email.com" />{" "}
          <button type="button" onClick={() => post("/api/checkout/pub/clientProfileData")}>
            Continuar
          </button>
        </p>
      </main>
    )
  );
}
function Loja() {
  const [itens = []] = useJson("/api/catalog_system/pub/products");
  const [sacola, setSacola] = useJson("/api/checkout/pub/orderForm");
  const [aberta, abrir] = useState(false);
  const item = itens.find((i) => location.pathname === `/${i.id}/p`);
  async function comprar() {
    setSacola(await post("/api/checkout/pub/orderForm/8c1e/items", { id: item.id, quantity: 1, seller: "1" }));
    toast.success("Item adicionado à sacola");
    abrir(true);
  }
  return (
    <>
      <header>
        <a href="/">Ipê</a>
        <button type="button" className="vtex-minicart-2-x-openIconContainer" onClick={() => abrir(true)}>
          Sacola {sacola?.count}
        </button>
      </header>
      <main className="grid">
        {item ? (
          <>
            <img src="/assets/photo.svg" width="460" alt={item.name} />
            <div>
              <h1>{item.name}</h1>
              <p>
                {reais(item.price)} ou 3x de {reais(item.price / 3)} sem juros
              </p>
              <button type="button" className="vtex-button" onClick={comprar}>
                Comprar
              </button>
              <p>
                <input placeholder="Digite seu CEP" />{" "}
                <button type="button" onClick={() => toast("Frete grátis")}>
                  Calcular frete
                </button>
              </p>
            </div>
          </>
        ) : (
          itens.map((i) => (
            <a key={i.id} className="vtex-product-summary-2-x-clearLink" href={`/${i.id}/p`}>
              <img src="/assets/photo.svg" width="260" alt="" />
              <h3>{i.name}</h3>
              {reais(i.price)}
            </a>
          ))
        )}
      </main>
      <Modal
        isOpen={aberta}
        onRequestClose={() => abrir(false)}
        contentLabel="Minha sacola"
        style={{ content: { inset: "0 0 0 auto", width: 360 } }}
      >
        <h2>Minha sacola</h2>
        {sacola?.lines.map((l) => (
          <p key={l.id}>
            {l.quantity} un. {l.name}
          </p>
        ))}
        {sacola?.count ? (
          <button type="button" onClick={() => location.assign("/checkout/#/email")}>
            Fechar pedido
          </button>
        ) : (
          "Sua sacola está vazia"
        )}
      </Modal>
      <ToastContainer position="bottom-left" />
    </>
  );
}
mount(location.pathname === "/checkout/" ? <Identificacao /> : <Loja />);
