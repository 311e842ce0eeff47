// Bootstrap in German: the off-canvas cart is fetched, and the address page folds its sign-in away.
import { catalog, optionTags, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", "#buy .btn-buy", ".offcanvas >> text=Zur Kasse", see("[name=street]")],
  products: catalog({ SW10041: ["Handfeger aus Rosshaar", 18.9], SW10042: ["Spülbürste Buche", 4.5] }),
  routes: storefront({
    name: "Bürstenhaus Lindner",
    locale: "de-DE",
    currency: "EUR",
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css") + script("bootstrap/dist/js/bootstrap.bundle.min.js"),
    paths: {
      list: "/Haushalt/",
      product: "/detail/:id",
      add: "/checkout/line-item/add",
      cart: "/checkout/cart",
      checkout: "/checkout/register",
    },
    cartLink: (s) => `<a href="/checkout/cart" title="Warenkorb">🛍 <span>${s.price(s.shop.total)}*</span></a>`,
    buy: (p, s) =>
      `<a href="/info/delivery">Preise inkl. MwSt. zzgl. Versandkosten</a><p>Sofort verfügbar, Lieferzeit: 1-3 Tage</p>${s.addForm(p, `<select name="quantity" aria-label="Anzahl">${optionTags(["1", "2", "3", "4"])}</select> <button class="btn btn-primary btn-buy">In den Warenkorb</button>`)}<button class="btn btn-link">Zum Merkzettel hinzufügen</button><script>buy.onsubmit=async e=>{e.preventDefault();await fetch(buy.action,{method:"POST",body:new FormData(buy)});side.innerHTML=await(await fetch("/checkout/offcanvas")).text();new bootstrap.Offcanvas(side).show()}</script>`,
    end: () => `<div id="side" class="offcanvas offcanvas-end p-3" tabindex="-1"></div>`,
    added: () => ({}),
    checkout: (s) =>
      `<h1>Versandinformationen</h1><a data-bs-toggle="collapse" href="#login">Sie haben bereits ein Konto? Hier anmelden.</a><form id="login" class="collapse"><input name="username"><input type="password"></form><form method="post">${s.fields()}<label><input type="checkbox" data-bs-toggle="collapse" data-bs-target="#pw"> Ein Kundenkonto anlegen.</label><p id="pw" class="collapse"><input type="password" placeholder="Passwort"></p><button class="btn btn-primary">Weiter</button></form>${s.lines()}`,
    routes: (s) => ({
      "GET /checkout/offcanvas": () =>
        `<button class="btn" data-bs-dismiss="offcanvas">Weiter einkaufen</button><h4>Warenkorb</h4><div class="alert alert-success">1 Produkt zum Warenkorb hinzugefügt.</div>${s.lines()}<a class="btn btn-primary" href="/checkout/confirm">Zur Kasse</a><a href="/checkout/cart">Warenkorb anzeigen</a>`,
      "GET /checkout/confirm": () => redirect(s.paths.checkout),
    }),
  }),
};
