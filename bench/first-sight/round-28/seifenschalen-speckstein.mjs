import { APP, catalog, optionTags, redirect, see, storefront, stylesheet } from "../kit";

export default {
  expected: "works",
  products: catalog({
    SW1041: ["Seifenschale Oval", 18.9],
    SW1042: ["Seifenschale mit Rillen", 22.5],
    SW1043: ["Seifenblock-Halter", 14],
  }),
  routes: storefront({
    name: "Speckstein Kontor",
    locale: "de-DE",
    currency: "EUR",
    structured: true,
    paths: {
      list: "/Bad",
      product: "/detail/:id",
      add: "/checkout/line-item/add",
      cart: "/checkout/cart",
      checkout: "/checkout/register",
    },
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css") + APP,
    cartLink: (s) =>
      `<a class="header-cart btn" href="/checkout/cart" title="Warenkorb">🛒 ${s.price(s.shop.total)}*</a>`,
    buy: (p, s) =>
      `<p><a href="/info/delivery">Preise inkl. MwSt. zzgl. Versandkosten</a></p><p class="text-success">Sofort verfügbar, Lieferzeit 1–3 Tage</p>${s.addForm(p, `<select name="quantity" aria-label="Anzahl">${optionTags(["1", "2", "3", "4"])}</select> <button class="btn btn-primary btn-buy">In den Warenkorb</button>`)}`,
    end: () =>
      `<div class="offcanvas offcanvas-end" tabindex="-1"><button class="btn btn-light" data-bs-dismiss="offcanvas">Weiter einkaufen</button><div class="offcanvas-body"></div></div>`,
    added: () => redirect("/checkout/offcanvas"),
    checkout: (s) =>
      `<h1>Versandinformationen</h1><details><summary>Sie sind bereits Kunde? Hier anmelden</summary><form method="post" action="/account/login"><input name="username" aria-label="E-Mail"><input type="password" name="password" aria-label="Passwort"><button>Anmelden</button></form></details><form method="post" action="/account/register">${s.fields()}<p><label><input type="checkbox" name="account"> Kundenkonto anlegen</label></p><button class="btn btn-primary">Weiter</button></form>${s.lines()}`,
    routes: (s) => ({
      "GET /checkout/offcanvas": () =>
        s.shop.count
          ? `<h4>Warenkorb</h4>${s.lines()}<a class="btn btn-primary w-100" href="/checkout/confirm">Zur Kasse</a><a class="btn btn-link" href="/checkout/cart">Warenkorb anzeigen</a>`
          : s.words.empty,
      "GET /checkout/confirm": () => redirect(s.paths.checkout),
      "POST /account/login": () => s.shop.sent("sign-in", redirect(s.paths.checkout)),
      "POST /account/register": () => s.shop.sent("address", redirect(s.paths.checkout)),
    }),
  }),
  solution: ["text=Seifenschale Oval", ".btn-buy", "text=Zur Kasse", see("#f-email")],
};
