import { APP, catalog, optionTags, redirect, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({
    sensenblatt: ["Sensenblatt 65 cm", 64.9],
    dengelamboss: ["Dengelamboss", 29.9],
    kumpf: ["Kumpf aus Kupfer", 18.5],
  }),
  solution: [
    "text=Nur technisch notwendige",
    "h3",
    "#buy button",
    "#offcanvas >> text=Zur Kasse",
    see("[name=street]"),
  ],
  routes: storefront({
    name: "Sensenwerk Murgtal",
    locale: "de-DE",
    currency: "EUR",
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css") + APP,
    paths: {
      product: "/detail/:id",
      add: "/checkout/line-item/add",
      cart: "/checkout/cart",
      checkout: "/checkout/register",
    },
    cartLink: (site) =>
      `<a class="header-cart btn" href="/checkout/cart" title="Warenkorb">🛒 <span id="sum">${site.price(site.shop.total)}</span>*</a>`,
    buy: (product, site) =>
      `<p><a href="/info/delivery">Preise inkl. MwSt. zzgl. Versandkosten</a></p><p class="text-success">Sofort verfügbar, Lieferzeit: 1–3 Tage</p>${site.addForm(product, `<select name="quantity" aria-label="Anzahl">${optionTags(["1", "2", "3", "4"])}</select> <button class="btn btn-primary">In den Warenkorb</button>`)}`,
    added: (site) => site.shop.cart,
    checkout: (site) =>
      `<h1>Versandinformationen</h1><p><a data-bs-toggle="collapse" href="#login">Sie haben bereits ein Konto? Hier anmelden.</a></p><form id="login" class="collapse" method="post" action="/account/login"><input name="username" placeholder="E-Mail-Adresse"><input type="password" name="password" placeholder="Passwort"><button>Anmelden</button></form><form method="post">${site.fields()}<p><label><input type="checkbox" name="createAccount"> Kundenkonto anlegen</label></p><button class="btn btn-primary">Weiter</button></form>`,
    end: () =>
      `<div class="offcanvas offcanvas-end" tabindex="-1" id="offcanvas"><button class="btn btn-light" data-bs-dismiss="offcanvas">‹ Weiter einkaufen</button><div class="offcanvas-body"></div></div><div id="cookie" class="fixed-bottom bg-light p-3" hidden>Diese Website verwendet Cookies. <button class="btn btn-secondary">Nur technisch notwendige</button> <button class="btn btn-primary">Alle Cookies akzeptieren</button></div>`,
    routes: (site) => ({
      "GET /checkout/offcanvas": () =>
        site.shop.count
          ? `<h4>Warenkorb</h4>${site.lines()}<a class="btn btn-primary w-100" href="/checkout/confirm">Zur Kasse</a><a class="btn btn-link" href="/checkout/cart">Warenkorb anzeigen</a>`
          : site.words.empty,
      "GET /checkout/confirm": () => redirect("/checkout/register"),
      "POST /account/login": () => site.shop.sent("sign-in", redirect("/checkout/register")),
    }),
  }),
};
