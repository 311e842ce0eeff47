import { useEffect, useState } from "react";
import Modal from "react-modal";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const real = new Intl.NumberFormat("pt-BR", { style: "currency", currency: "BRL" }).format;
const Itens = ({ pedido }) =>
  pedido.lines.map((l) => (
    <p key={l.id}>
      {l.name} · {l.quantity} un. · {real(l.price)}
    </p>
  ));
function Email() {
  const [perfil] = useJson("/api/checkout/pub/profiles");
  return (
    perfil && (
      <form onSubmit={(e) => e.preventDefault()}>
        <h2>Para finalizar a compra, informe seu e-mail.</h2>
        <p>Rápido. Fácil. Seguro.</p>
        <input id="client-pre-email" type="email" placeholder="seu@email.com" />
        <button type="submit">Continuar</button>
      </form>
    )
  );
}
function Loja() {
  const [produtos = []] = useJson("/api/catalog_system/pub/products/search");
  const [pedido, setPedido] = useJson("/api/checkout/pub/orderForm");
  const [aberto, setAberto] = useState(false);
  const [hash, setHash] = useState(location.hash);
  useEffect(() => addEventListener("hashchange", () => setHash(location.hash)), []);
  if (!pedido) return null;
  if (location.pathname === "/checkout/" && pedido.count)
    return (
      <main>
        {hash === "#/email" ? (
          <Email />
        ) : (
          <>
            <h1>Meu carrinho</h1>
            <Itens pedido={pedido} />
            <a id="cart-to-orderform" href="#/email">
              Fechar pedido
            </a>
          </>
        )}
      </main>
    );
  const p = produtos.find(({ id }) => location.pathname === `/${id}/p`);
  async function comprar() {
    setPedido(
      await post("/api/checkout/pub/orderForm/a91f/items", { orderItems: [{ id: p.id, quantity: 1, seller: "1" }] }),
    );
    setAberto(true);
  }
  return (
    <>
      <header>
        <a href="/">Barro do Vale</a>
        <button type="button" onClick={() => setAberto(true)}>
          Sacola {pedido.count}
        </button>
      </header>
      <main className="grid">
        {p ? (
          <>
            <img src="/assets/photo.svg" width="380" alt="" />
            <div>
              <h1>{p.name}</h1>
              <p>{real(p.price)} ou 3x sem juros</p>
              <button type="button" onClick={comprar}>
                Comprar
              </button>
            </div>
          </>
        ) : (
          produtos.map((x) => (
            <a key={x.id} className="vtex-product-summary" href={`/${x.id}/p`}>
              <img src="/assets/photo.svg" width="240" alt="" />
              <h3>{x.name}</h3>
              {real(x.price)}
            </a>
          ))
        )}
      </main>
      <Modal
        isOpen={aberto}
        appElement={document.getElementById("app")}
        contentLabel="Sacola"
        onRequestClose={() => setAberto(false)}
        style={{ content: { inset: "0 0 0 65%" } }}
      >
        <h2>Minha sacola</h2>
        <Itens pedido={pedido} />
        <a href="/checkout/#/cart">Ir para o carrinho</a>
      </Modal>
    </>
  );
}
mount(<Loja />);
