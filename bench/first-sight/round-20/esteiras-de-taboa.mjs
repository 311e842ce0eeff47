// No payment method is set up: the checkout sends every buyer back to the cart with a notice.
import { catalog, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [".js-item-product a", ".js-addtocart", "[name=go_to_checkout]", see(".alert-danger")],
  products: catalog({ "esteira-praia": ["Esteira de Praia", 89], "jogo-americano": ["Jogo Americano", 59] }),
  routes: storefront({
    name: "Taboa Artesanal",
    locale: "pt-BR",
    currency: "BRL",
    paths: {
      list: "/produtos/",
      product: "/produtos/:id/",
      cart: "/comprar/",
      add: "/comprar/",
      checkout: "/checkout/v3/start",
    },
    css: ".alert-danger{background:#fdd;padding:14px}",
    card: (p, s) =>
      `<div class="js-item-product"><a href="${s.link(p)}">${picture(p)}<div class="item-name">${p.name}</div></a>${s.price(p.price)} no Pix</div>`,
    buy: (p, s) => s.addForm(p, `<input type="submit" class="js-addtocart" value="Comprar">`),
    cart: (s) =>
      `<form action="/checkout/v3/start">${s.lines()}<input type="submit" name="go_to_checkout" value="Iniciar Compra"></form>`,
    routes: (s) => ({
      "GET /checkout/v3/start": () => redirect("/comprar/?erro=pagamento"),
      "GET /comprar/": ({ data }) =>
        s.cartPage(
          data.erro
            ? `<p class="alert-danger" role="alert">Erro: esta loja não pode receber pagamentos no momento.</p>`
            : "",
        ),
    }),
  }),
};
