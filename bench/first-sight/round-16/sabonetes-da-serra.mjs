// Products are listed as in stock, but the warehouse link is lost and each add is refused.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: [".vitrine-item a", ".botao-comprar", see(".alerta-erro")],
  products: catalog({
    "sabonete-argila": ["Sabonete de argila", 22],
    "sabonete-capim": ["Sabonete de capim-limão", 19],
  }),
  routes: storefront({
    name: "Sabonetes da Serra",
    locale: "pt-BR",
    currency: "BRL",
    structured: true,
    paths: { list: "/sabonetes", product: "/produto/:id", add: "/carrinho/adicionar", cart: "/carrinho/index" },
    css: ".alerta-erro{background:#fbe3e4;color:#8a1f11;padding:14px}",
    card: (p, s) =>
      `<div class="vitrine-item"><a href="${s.link(p)}">${picture(p)}${p.name}</a><p><strong>${s.price(p.price)}</strong> no Pix</p></div>`,
    buy: (p, s) => s.addForm(p, '<p>Estoque: Disponível</p><button class="botao-comprar">Adicionar à sacola</button>'),
    routes: (s) => ({
      "POST /carrinho/adicionar": ({ data }) =>
        s.shop.dropAdd(
          data.id,
          s.cartPage(
            '<div class="alerta-erro" role="alert">Não foi possível adicionar o produto: nenhum depósito configurado para esta loja.</div>',
          ),
        ),
    }),
  }),
};
