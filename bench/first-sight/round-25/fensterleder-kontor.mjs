import { APP, catalog, optionTags, redirect, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({
    SW1001: ["Sämischleder groß", 24.9],
    SW1002: ["Abzieher Messing", 18.5],
    SW1003: ["Einwascher Lammfell", 14],
  }),
  solution: [
    "main article a",
    (tab) => tab.waitForLoadState(),
    "#buy button",
    ".offcanvas .begin-checkout-btn",
    see("#f-street"),
  ],
  routes: storefront({
    name: "Fensterleder Kontor",
    locale: "de",
    currency: "EUR",
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css") + APP,
    structured: true,
    paths: {
      product: "/detail/:id",
      add: "/checkout/line-item/add",
      cart: "/checkout/cart",
      checkout: "/checkout/register",
    },
    cartLink: (s) => `<a href="/checkout/cart" class="header-cart" title="Warenkorb">🛍 ${s.price(s.shop.total)}*</a>`,
    buy: (p, s) =>
      `<p><a href="/info/delivery">Preise inkl. MwSt. zzgl. Versandkosten</a></p>${s.addForm(p, `<select name="quantity" aria-label="Anzahl">${optionTags(["1", "2", "3", "4"])}</select> <button class="btn btn-primary btn-buy">In den Warenkorb</button>`)}`,
    added: () => ({ success: true }),
    end: () => `<div class="offcanvas offcanvas-end p-3" tabindex="-1"></div>`,
    checkout: (s) =>
      `<h1>Versandinformationen</h1><details><summary>Sie sind bereits Kunde? Klicken Sie hier, um sich einzuloggen.</summary>Bitte nutzen Sie den Link aus Ihrer letzten E-Mail.</details><form method="post"><select aria-label="Anrede"><option>Keine Angabe<option>Frau<option>Herr</select>${s.fields()}<label><input type="checkbox" name="account"> Kundenkonto anlegen</label><p><button class="btn btn-primary">Weiter</button></p></form>`,
    routes: (s) => ({
      "GET /checkout/offcanvas": () =>
        `<button class="btn btn-light" data-bs-dismiss="offcanvas">‹ Weiter einkaufen</button><h4>Warenkorb</h4>${s.lines()}<a class="btn btn-primary begin-checkout-btn" href="/checkout/confirm">Zur Kasse</a><a class="btn" href="/checkout/cart">Warenkorb anzeigen</a>`,
      "GET /checkout/confirm": () => redirect("/checkout/register"),
    }),
  }),
};
