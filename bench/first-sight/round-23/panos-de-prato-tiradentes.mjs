// Broken at checkout: no payment method is set up, so the shop sends the guest back to the cart.
import { catalog, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [".vitrine-item a", "#buy button", "text=Finalizar compra", see(".alerta")],
  products: catalog({ galinha: ["Pano de prato Galinha", 29.9], croche: ["Pano com barra de crochê", 39.9] }),
  routes: storefront({
    name: "Panos de Tiradentes",
    locale: "pt-BR",
    currency: "BRL",
    paths: { product: "/produto/:id", add: "/carrinho/produto/adicionar", cart: "/carrinho/index" },
    css: ".alerta{background:#fdd;padding:14px}",
    card: (p, s) =>
      `<div class="vitrine-item">${picture(p)}<a class="nome-produto" href="${s.link(p)}">${p.name}</a><p>${s.price(p.price)} no Pix</p></div>`,
    buy: (p, s) => s.addForm(p, '<p>Estoque: Disponível</p><button class="botao-comprar">Comprar</button>'),
    routes: (s) => ({
      "GET /checkout": () => redirect("/carrinho/index?erro=pagamento"),
      "GET /carrinho/index": ({ data }) =>
        s.cartPage(
          data.erro
            ? '<p class="alerta" role="alert">Erro: esta loja não pode receber pedidos, pois nenhuma forma de pagamento está configurada.</p>'
            : "",
        ),
    }),
  }),
};
