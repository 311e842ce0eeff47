import { APP, catalog, inputs, redirect, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({
    "filtro-6l": ["Filtro de Barro 6 L", 159.9],
    "filtro-10l": ["Filtro de Barro 10 L", 219.9],
    moringa: ["Moringa com Copo", 54.9],
  }),
  solution: ["article a", "#buy button", "text=Iniciar compra", see("[name=email][id]")],
  routes: storefront({
    name: "Água de Barro",
    locale: "pt-BR",
    currency: "BRL",
    paths: { product: "/produtos/:id/", cart: "/carrinho/", checkout: "/checkout/v3/start" },
    head: stylesheet("bulma/css/bulma.min.css") + APP,
    css: ".zap{position:fixed;right:20px;bottom:20px;background:#25d366;color:#fff;border-radius:30px;padding:14px}",
    buy: (product, site) =>
      `<p>ou 3x de ${site.price(product.price / 3)} sem juros</p>${site.addForm(product, `<button class="button is-primary is-large">Comprar</button>`)}<form id="frete"><label>Meios de envio <input class="input" name="zipcode" placeholder="Seu CEP"></label><button class="button">Calcular</button><output></output></form>`,
    added: (site) => ({ count: site.shop.count, html: site.lines() }),
    end: () =>
      `<a class="zap" href="/info/about">Fale conosco</a><div class="modal" id="modal-cart"><div class="modal-background"></div><div class="modal-content box"><h2 class="title">Carrinho de compras</h2><div id="itens"></div><form method="post" action="/carrinho/"><button class="button is-primary" name="go_to_checkout">Iniciar compra</button></form></div><button class="modal-close" aria-label="Fechar"></button></div>`,
    checkout: (site) =>
      `<h1 class="title">Dados de contato</h1><form method="post">${inputs("labelled", { email: "E-mail", cep: "CEP" })}<button class="button">Continuar</button></form>${site.lines()}`,
    routes: (site) => ({ "POST /carrinho/": () => redirect(site.paths.checkout) }),
  }),
};
