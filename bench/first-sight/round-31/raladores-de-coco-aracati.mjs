import { catalog, each, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { "ralador-eletrico": ["Ralador de coco elétrico", 389.9], "moedor-milho": ["Moedor de milho elétrico", 529] },
    { options: { voltagem: ["127V", "220V"] } },
  ),
  solution: [
    "#cupom .close-button",
    "article a",
    "label:has-text('220V')",
    "#buy button",
    "#cart-to-orderform",
    see("#client-pre-email"),
  ],
  routes: storefront({
    name: "Casa do Coco",
    locale: "pt-BR",
    currency: "BRL",
    paths: { list: "/cozinha", product: "/:id/p", cart: "/checkout/cart", checkout: "/checkout/email" },
    head:
      stylesheet("foundation-sites/dist/css/foundation.min.css") +
      script("jquery/dist/jquery.min.js") +
      script("foundation-sites/dist/js/foundation.min.js"),
    buy: (product, site) =>
      `<p>ou 10x de ${site.price(product.price / 10)} sem juros</p>${site.addForm(product, `<fieldset><legend>Voltagem</legend>${each(product.options.voltagem, (value) => `<input type="radio" name="voltagem" id="v${value}" value="${value}"><label for="v${value}">${value}</label>`)}</fieldset><button class="button success expanded">COMPRAR</button>`)}<form action="/info/delivery"><label>Calcule o frete <input name="cep" placeholder="00000-000"></label><button class="button hollow">OK</button></form>`,
    end: () =>
      `<div class="reveal" id="cupom" data-reveal><h2>Ganhe 10% na primeira compra</h2><form method="post" action="/newsletter"><input type="email" name="email" placeholder="Seu melhor e-mail"><button class="button">Quero meu cupom</button></form><button class="close-button" data-close aria-label="Fechar">×</button></div><script>$(document).foundation(); if (!sessionStorage.cupom) setTimeout(() => { sessionStorage.cupom = 1; $("#cupom").foundation("open"); }, 1200);</script>`,
    cart: (site) =>
      `${site.lines()}<form action="/checkout/cart"><label>Entrega <input name="cep" placeholder="CEP"></label><button class="button hollow">Calcular</button></form><a href="/cozinha">Escolher mais produtos</a> <a id="cart-to-orderform" class="button success" href="/checkout/email">Fechar pedido</a>`,
    checkout: () =>
      `<form method="post"><h1>Para finalizar a compra, informe seu e-mail.</h1><p>Rápido. Fácil. Seguro.</p><input id="client-pre-email" name="email" type="email" placeholder="seu@email.com" required><button class="button">Continuar</button></form>`,
  }),
};
