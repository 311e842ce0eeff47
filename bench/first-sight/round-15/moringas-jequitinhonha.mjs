// The add reports success, but the session is never saved and the cart stays empty.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: [
    ".listagem-item a",
    (tab) => tab.waitForLoadState(),
    ".botao-comprar",
    ".aviso a",
    see("text=Seu carrinho está vazio"),
  ],
  products: catalog({ "moringa-flor": ["Moringa Flor 1,5 L", 139], "moringa-noiva": ["Moringa Noiva", 220] }),
  routes: storefront({
    name: "Barro do Vale",
    locale: "pt-BR",
    currency: "BRL",
    paths: { list: "/moringas", product: "/produto/:id", cart: "/carrinho/index" },
    card: (p, s) =>
      `<div class="listagem-item">${picture(p)}<a class="nome-produto" href="${s.link(p)}">${p.name}</a><p class="preco-promocional">${s.price(p.price)} no Pix</p></div>`,
    buy: (p) =>
      `<button class="botao-comprar" onclick="fetch('/carrinho/produto/${p.id}/adicionar',{method:'POST'}).then(()=>this.nextSibling.hidden=false)">Adicionar ao carrinho</button><p class="aviso" hidden>Produto adicionado! <a href="/carrinho/index">Ir para o carrinho</a></p>`,
    routes: (s) => ({
      "POST /carrinho/produto/:id/adicionar": ({ data }) => s.shop.dropAdd(data.id, { status: "sucesso" }),
    }),
  }),
};
