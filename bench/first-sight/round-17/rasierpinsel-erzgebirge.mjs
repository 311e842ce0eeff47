// Shopware 6: a Bootstrap off-canvas cart, Klaro, and a register page that takes guests.
import {
  catalog,
  inputs,
  optionTags,
  picture,
  redirect,
  script,
  see,
  status,
  storefront,
  stylesheet,
} from "../kit/index.ts";

export default {
  expected: "works",
  solution: [".cn-decline", ".product-name", ".btn-buy", ".begin-checkout-btn", see("#f-billingAddress-street")],
  products: catalog({ SW10031: ["Rasierpinsel Silberspitz", 64.9], SW10044: ["Rasierschale Porzellan", 22.9] }),
  routes: storefront({
    name: "Pinselmacherei Stützengrün",
    locale: "de-DE",
    currency: "EUR",
    paths: {
      list: "/Nassrasur/",
      product: "/detail/:id",
      add: "/checkout/line-item/add",
      cart: "/checkout/cart",
      checkout: "/checkout/register",
    },
    head: `${stylesheet("bootstrap/dist/css/bootstrap.min.css")}${script("bootstrap/dist/js/bootstrap.bundle.min.js")}<script>var klaroConfig={lang:'de',translations:{de:{purposes:{statistik:'Statistik'}}},services:[{name:'matomo',purposes:['statistik']}]};addEventListener('click',e=>{if(e.target.closest('.klaro .cm-btn'))fetch('/_answered/cookies')},true)</script><script defer src="/vendor/klaro/dist/klaro.js"></script>`,
    cartLink: (s) =>
      `<a class="header-cart btn" href="/checkout/cart" title="Warenkorb" aria-label="Warenkorb" onclick="event.preventDefault();zeigeWarenkorb()">🛍 ${s.price(s.shop.total)}*</a>`,
    card: (p, s) =>
      `<div class="card product-box p-3">${picture(p)}<a class="product-name" href="${s.link(p)}">${p.name}</a><p class="product-price">${s.price(p.price)}*</p><a class="btn btn-light" href="${s.link(p)}">Details</a></div>`,
    buy: (p, s) =>
      `<p>Preise inkl. MwSt. zzgl. Versandkosten</p><form class="buy-widget" action="${s.paths.add}" method="post" onsubmit="event.preventDefault();fetch(this.action,{method:'POST',body:new FormData(this)}).then(zeigeWarenkorb)"><select name="lineItems[${p.id}][quantity]" aria-label="Anzahl">${optionTags(["1", "2", "3", "4"])}</select><input type="hidden" name="referencedId" value="${p.id}"> <button class="btn btn-primary btn-buy">In den Warenkorb</button></form>`,
    end: () =>
      `<div class="offcanvas offcanvas-end cart-offcanvas" tabindex="-1"><button class="btn btn-light" data-bs-dismiss="offcanvas">Weiter einkaufen</button><div class="offcanvas-body"></div></div><script>async function zeigeWarenkorb(){document.querySelector('.offcanvas-body').innerHTML=await(await fetch('/checkout/offcanvas')).text();bootstrap.Offcanvas.getOrCreateInstance('.cart-offcanvas').show()}</script>`,
    checkout: (s) =>
      `<h1>Versandinformationen</h1><form method="post" class="register-form"><label><input type="checkbox" name="createCustomerAccount"> Kundenkonto anlegen</label>${inputs("labelled", { firstName: "Vorname*", lastName: "Nachname*", email: "E-Mail-Adresse*", "billingAddress-street": "Straße und Hausnummer*" })}<button class="btn btn-primary">Zahlungspflichtig bestellen</button></form>${s.lines()}`,
    routes: (s) => ({
      "POST /checkout/line-item/add": ({ data }) =>
        status(s.shop.add(data.referencedId, {}, data[`lineItems[${data.referencedId}][quantity]`]) ? 200 : 400, ""),
      "GET /checkout/offcanvas": () =>
        `<h4>Warenkorb</h4>${s.lines()}<a class="btn btn-primary begin-checkout-btn" href="/checkout/confirm">Zur Kasse</a> <a href="/checkout/cart">Warenkorb anzeigen</a>`,
      "GET /checkout/confirm": () => redirect("/checkout/register"),
    }),
  }),
};
