import { APP, catalog, optionTags, redirect, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: [
    ...catalog({ tourenrodel: ["Tourenrodel Esche", 219], hoernerschlitten: ["Hörnerschlitten 115 cm", 149] }),
    { id: "wachs", name: "Kufenwachs", price: 7.9, extra: true },
  ],
  solution: ["article a", ".btn-buy", ".begin-checkout-btn", see("#f-street")],
  routes: storefront({
    name: "Rodelbau Montafon",
    locale: "de-AT",
    currency: "EUR",
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css") + APP,
    paths: {
      product: "/detail/:id",
      add: "/checkout/line-item/add",
      cart: "/checkout/cart",
      checkout: "/checkout/register",
    },
    cartLink: (site) =>
      `<a class="btn header-cart" href="/checkout/cart" title="Warenkorb">🛍 <span class="header-cart-total">${site.price(site.shop.total)}*</span></a>`,
    buy: (product, site) =>
      site.addForm(
        product,
        `<p>Sofort verfügbar, Lieferzeit 2–5 Tage</p><select name="quantity" aria-label="Anzahl">${optionTags(["1", "2", "3"])}</select> <button class="btn btn-primary btn-buy">In den Warenkorb</button>`,
        "data-add-to-cart",
      ),
    added: () => redirect("/checkout/offcanvas"),
    end: () =>
      `<div class="offcanvas offcanvas-end cart-offcanvas" tabindex="-1"><button class="btn btn-light" data-bs-dismiss="offcanvas">‹ Weiter einkaufen</button><div class="offcanvas-body"></div></div>`,
    checkout: (site) =>
      `<h1>Versandinformationen</h1><details><summary>Sie haben bereits ein Konto? Hier anmelden</summary><form method="post" action="/account/login"><input name="username" placeholder="E-Mail-Adresse"><input type="password" name="password" placeholder="Passwort"><button>Anmelden</button></form></details><form method="post">${site.fields()}<p><label><input type="checkbox" name="createCustomerAccount"> Ein Kundenkonto anlegen</label></p><button class="btn btn-primary">Weiter</button></form>`,
    routes: (site) => ({
      "GET /checkout/offcanvas": () =>
        site.shop.count
          ? `<h4>Warenkorb</h4>${site.lines()}<form data-add-to-cart method="post" action="${site.paths.add}" class="border p-3 mb-3"><input type="hidden" name="id" value="wachs">Passt dazu: Kufenwachs, ${site.price(7.9)} <button class="btn btn-outline-secondary">Hinzufügen</button></form><a class="btn btn-primary begin-checkout-btn d-block" href="/checkout/register">Zur Kasse</a><a href="/checkout/cart">Warenkorb anzeigen</a>`
          : site.words.empty,
      "POST /account/login": () => site.shop.sent("sign-in", redirect("/checkout/register")),
    }),
  }),
};
