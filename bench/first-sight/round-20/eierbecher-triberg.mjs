// Shopware 6: an offcanvas cart fetched after the add, and a register page that serves guests.
import { catalog, inputs, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [".product-name", ".btn-buy", ".begin-checkout-btn", see("[name=firstName]")],
  products: catalog({ SW10041: ["Eierbecher Ahorn", 9.9], SW10042: ["Eierbecher Kirsche", 12.9] }),
  routes: storefront({
    name: "Drechslerei Triberg",
    locale: "de-DE",
    currency: "EUR",
    paths: {
      list: "/Tisch-Kueche/",
      product: "/Eierbecher/:id",
      add: "/checkout/line-item/add",
      cart: "/checkout/cart",
      checkout: "/checkout/register",
    },
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css") + script("bootstrap/dist/js/bootstrap.bundle.min.js"),
    cartLink: (s) =>
      `<a class="btn header-cart-btn" href="/checkout/cart" title="Warenkorb" onclick="event.preventDefault();openCart()">🛍 <span class="header-cart-total">${s.price(s.shop.total)}*</span></a>`,
    card: (p, s) =>
      `<div class="card product-box p-3">${picture(p)}<a class="product-name" href="${s.link(p)}">${p.name}</a><span class="product-price">${s.price(p.price)}*</span><a class="btn btn-light" href="${s.link(p)}">Details</a></div>`,
    buy: (p, s) =>
      `<p>Preise inkl. MwSt. zzgl. Versandkosten</p><p>Sofort verfügbar, Lieferzeit: 1-3 Tage</p>${s.addForm(p, `<select name="quantity" aria-label="Anzahl"><option>1<option>2<option>3</select> <button class="btn btn-primary btn-buy">In den Warenkorb</button>`, `onsubmit="event.preventDefault();fetch(this.action,{method:'POST',body:new FormData(this)}).then(openCart)"`)}`,
    added: () => "",
    end: () =>
      `<div id="oc" class="offcanvas offcanvas-end cart-offcanvas p-3" tabindex="-1"></div><div class="cookie-permission-container fixed-bottom bg-light p-2">Diese Website verwendet Cookies, um eine bestmögliche Erfahrung bieten zu können. <button class="btn btn-primary" onclick="fetch('/_answered/cookies');this.parentNode.remove()">Nur technisch notwendige</button></div><script>async function openCart(){oc.innerHTML=await(await fetch('/checkout/offcanvas')).text();bootstrap.Offcanvas.getOrCreateInstance(oc).show()}</script>`,
    checkout: (s) =>
      `<h1>Versandinformationen</h1><p>Sie sind bereits Kunde? Klicken Sie hier, um sich einzuloggen.</p><form method="post" action="/account/register">${inputs("labelled", { firstName: "Vorname*", lastName: "Nachname*", email: "E-Mail-Adresse*", street: "Straße und Hausnummer*", zipcode: "PLZ*" })}<label><input type="checkbox" name="createCustomerAccount"> Ein Kundenkonto anlegen.</label><p><button class="btn btn-primary">Weiter</button></form>${s.lines()}`,
    routes: (s) => ({
      "GET /checkout/offcanvas": () =>
        `<button class="btn btn-light" data-bs-dismiss="offcanvas">Weiter einkaufen</button><h4>Warenkorb</h4>${s.shop.count ? `${s.lines()}<a class="btn btn-primary begin-checkout-btn" href="/checkout/register">Zur Kasse</a><a class="btn btn-link" href="/checkout/cart">Warenkorb anzeigen</a>` : s.words.empty}`,
      "POST /account/register": () => s.shop.sent("address", s.view("Bestellung abschließen", s.lines())),
    }),
  }),
};
