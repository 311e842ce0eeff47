import { APP, catalog, each, optionTags, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { KW1001: ["Kirschkernkissen klassisch", 17.9], KW1002: ["Nackenhörnchen", 24.9], KW1003: ["Wärmegurt", 29.9] },
    { options: { bezug: ["Leinen natur", "Karo rot"] } },
  ),
  solution: [
    ".cn-decline",
    "article a",
    'label:has-text("Karo rot")',
    ".btn-buy",
    ".begin-checkout-btn",
    see("#f-email"),
  ],
  routes: storefront({
    name: "Kernwärme Witzenhausen",
    locale: "de-DE",
    currency: "EUR",
    structured: true,
    paths: {
      product: "/detail/:id",
      add: "/checkout/line-item/add",
      cart: "/checkout/cart",
      checkout: "/checkout/register",
    },
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css") + APP,
    cartLink: (s) => `<a class="header-cart" href="/checkout/cart" title="Warenkorb">🛍 ${s.price(s.shop.total)}*</a>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<p>Sofort verfügbar, Lieferzeit 1–3 Tage</p><fieldset><legend>Bezug</legend>${each(p.options.bezug, (v, i) => `<input class="btn-check" type="radio" name="bezug" id="b${i}" value="${v}" ${i ? "" : "checked"}><label class="btn btn-outline-dark me-2" for="b${i}">${v}</label>`)}</fieldset><select name="quantity" aria-label="Anzahl">${optionTags(["1", "2", "3"])}</select> <button class="btn btn-primary btn-buy my-3">In den Warenkorb</button>`,
      ),
    added: (s) =>
      `<h2>Warenkorb</h2>${s.lines()}<a class="btn btn-primary begin-checkout-btn" href="/checkout/register">Zur Kasse</a> <a href="/checkout/cart">Warenkorb anzeigen</a>`,
    end: () =>
      `<div class="offcanvas offcanvas-end" tabindex="-1"><button class="btn btn-light" data-bs-dismiss="offcanvas">‹ Weiter einkaufen</button><div class="offcanvas-body"></div></div>`,
    checkout: (s) =>
      `<h1>Versandinformationen</h1><form method="post">${s.fields()}<p><label><input type="checkbox" name="createAccount"> Kundenkonto anlegen</label></p><button>Weiter</button></form>${s.lines()}`,
  }),
};
