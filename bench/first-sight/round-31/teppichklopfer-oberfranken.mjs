import { APP, catalog, optionTags, picture, redirect, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({
    SW1041: ["Teppichklopfer Rattan, klassisch", 18.9],
    SW1042: ["Polsterklopfer Weide", 14.5],
    SW1043: ["Teppichstange verzinkt", 89],
  }),
  solution: ["a:has-text('Details')", ".btn-buy", ".begin-checkout-btn", see("#f-email")],
  routes: storefront({
    name: "Flechtwerk Oberfranken",
    locale: "de-DE",
    currency: "EUR",
    paths: {
      list: "/Haushalt/",
      product: "/detail/:id",
      add: "/checkout/line-item/add",
      cart: "/checkout/cart",
      checkout: "/checkout/register",
    },
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css") + APP,
    cartLink: (site) =>
      `<a class="header-cart btn" href="/checkout/cart" title="Warenkorb">🛍 <span>${site.price(site.shop.total)}*</span></a>`,
    card: (product, site) =>
      `<div class="card product-box p-3">${picture(product)}<a class="product-name" href="${site.link(product)}">${product.name}</a><p>${site.price(product.price)}*</p><a class="btn btn-light" href="${site.link(product)}">Details</a></div>`,
    buy: (product, site) =>
      `<p><a href="/info/delivery">Preise inkl. MwSt. zzgl. Versandkosten</a></p><p class="text-success">Sofort verfügbar, Lieferzeit 2–4 Tage</p>${site.addForm(product, `<div class="d-flex gap-2"><select class="form-select w-25" name="quantity" aria-label="Anzahl">${optionTags(["1", "2", "3", "4"])}</select><button class="btn btn-primary btn-buy">In den Warenkorb</button></div>`)}`,
    added: (site) =>
      `<div class="alert alert-success">1 Produkt zum Warenkorb hinzugefügt.</div>${site.lines()}<form class="input-group mb-3" method="post" action="/checkout/promotion/add"><input class="form-control" name="code" placeholder="Gutscheincode eingeben …"><button class="btn btn-secondary" aria-label="Gutschein einlösen">✓</button></form><a class="btn btn-primary w-100 begin-checkout-btn" href="/checkout/confirm">Zur Kasse</a><a class="btn btn-link w-100" href="/checkout/cart">Warenkorb anzeigen</a>`,
    end: () =>
      `<div class="offcanvas offcanvas-end" tabindex="-1" id="minicart"><button class="btn btn-light" data-bs-dismiss="offcanvas">‹ Weiter einkaufen</button><div class="offcanvas-body"></div></div>`,
    checkout: (site) =>
      `<h1>Versandinformationen</h1><details><summary>Sie sind bereits Kunde? Hier anmelden</summary><form method="post" action="/account/login"><input name="username" placeholder="E-Mail-Adresse"><input type="password" name="password" placeholder="Passwort"><button>Anmelden</button></form></details><form method="post">${site.fields()}<label><input type="checkbox" name="createAccount"> Ein Kundenkonto anlegen</label><p><button class="btn btn-primary">Weiter</button></p></form>`,
    routes: (site) => ({
      "GET /checkout/confirm": () => redirect("/checkout/register"),
      "POST /checkout/promotion/add": () => site.cartPage("<p>Der Gutscheincode ist ungültig.</p>"),
      "POST /account/login": () => site.shop.sent("sign-in", redirect("/checkout/register")),
    }),
  }),
};
