import "react-toastify/dist/ReactToastify.css";
import { useState } from "react";
import Modal from "react-modal";
import Select from "react-select";
import { ToastContainer, toast } from "react-toastify";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

Modal.setAppElement("#app");

function Identificacao() {
  const [pedido] = useJson("/api/checkout/pub/profile");
  const [entrega, setEntrega] = useState(false);
  const enviar = (e) => {
    e.preventDefault();
    if (entrega) post("/api/checkout/pub/transaction");
    else setEntrega(true);
  };
  return (
    pedido?.count > 0 && (
      <main>
        <form onSubmit={enviar}>
          <h2>Para finalizar a compra, informe seu e-mail.</h2>
          <p>Rápido. Fácil. Seguro.</p>
          <input id="client-pre-email" type="email" placeholder="seu@email.com" required />
          {entrega && <input placeholder="Endereço" required />}
          <button type="submit">{entrega ? "Pagar" : "Continuar"}</button>
        </form>
      </main>
    )
  );
}
function Vitrine() {
  const [pecas = []] = useJson("/api/catalog_system/pub/products");
  const [sacola, setSacola] = useJson("/api/checkout/pub/orderForm");
  const [tamanho, setTamanho] = useState();
  const [aberta, setAberta] = useState(false);
  const peca = pecas.find((p) => location.pathname === `/${p.id}/p`);
  const comprar = () =>
    tamanho
      ? post("/api/checkout/pub/orderForm/items?sc=1", { id: peca.id, tamanho })
          .then(setSacola)
          .then(() => setAberta(true))
      : toast.warn("Selecione um tamanho");
  return (
    <>
      <header>
        <a href="/">itacaré</a>
        <button type="button" onClick={() => setAberta(true)}>
          Sacola {sacola?.count}
        </button>
      </header>
      <main className="grid">
        {peca ? (
          <>
            <img src="/assets/photo.svg" alt={peca.name} width="420" />
            <div>
              <h1>{peca.name}</h1>
              <p>R$ {peca.price},00 em até 3x sem juros</p>
              <Select
                classNamePrefix="tamanho"
                aria-label="Tamanho"
                placeholder="Tamanho"
                isSearchable={false}
                options={peca.options.tamanho.map((t) => ({ value: t, label: t }))}
                onChange={(o) => setTamanho(o.value)}
              />
              <p>
                <button type="button" onClick={comprar}>
                  Comprar
                </button>
              </p>
            </div>
          </>
        ) : (
          pecas.map((p) => (
            <a key={p.id} className="vtex-product-summary-2-x-clearLink" href={`/${p.id}/p`}>
              <img src="/assets/photo.svg" alt="" width="260" />
              <h3>{p.name}</h3>R$ {p.price},00
            </a>
          ))
        )}
      </main>
      <Modal
        isOpen={aberta}
        onRequestClose={() => setAberta(false)}
        contentLabel="Minha sacola"
        style={{ content: { inset: "0 0 0 auto", width: 340 } }}
      >
        <button type="button" aria-label="Fechar" onClick={() => setAberta(false)}>
          ×
        </button>
        <h2>Minha sacola</h2>
        {sacola?.lines.map((l) => (
          <p key={l.id + l.variant}>
            {l.quantity}x {l.name} {l.variant} R$ {l.price},00
          </p>
        ))}
        {sacola?.count > 0 && (
          <button type="button" onClick={() => location.assign("/checkout/#/email")}>
            Fechar pedido
          </button>
        )}
      </Modal>
      <ToastContainer />
    </>
  );
}
mount(location.pathname.startsWith("/checkout") ? <Identificacao /> : <Vitrine />);
