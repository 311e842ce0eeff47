// Shopware 6 with a Bootstrap off-canvas cart and a Klaro notice.
import { catalog, inputs, picture, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [".product-name", ".btn-buy", ".begin-checkout-btn", see("[name=lastName]")],
  products: catalog({ SW10041: ["Strohhut Säntis", 79], SW10058: ["Filzhut Pfänder", 119] }),
  routes: storefront({
    name: "Hutmacherei Lindenberg",
    locale: "de-DE",
    currency: "EUR",
    structured: true,
    paths: {
      list: "/Huete/",
      product: "/detail/:id",
      add: "/checkout/line-item/add",
      cart: "/checkout/cart",
      checkout: "/checkout/register",
    },
    head: `${stylesheet("bootstrap/dist/css/bootstrap.min.css")}${script("bootstrap/dist/js/bootstrap.bundle.min.js")}<script>var klaroConfig={lang:'de',acceptAll:true,services:[{name:'matomo',purposes:['analytics']}]}</script><script defer src="/vendor/klaro/dist/klaro.js"></script>`,
    css: ".offcanvas{z-index:1100}",
    cartLink: (s) =>
      `<a class="btn header-cart-btn" href="/checkout/cart" title="Warenkorb" aria-label="Warenkorb">🛍 <span class="header-cart-total">${s.price(s.shop.total)}*</span></a>`,
    card: (p, s) =>
      `<div class="card product-box"><div class="card-body">${picture(p)}<a class="product-name" href="${s.link(p)}">${p.name}</a><p class="product-price">${s.price(p.price)}*</p><a class="btn btn-light" href="${s.link(p)}">Details</a></div></div>`,
    buy: (p) =>
      `<p>Preise inkl. MwSt. zzgl. Versandkosten</p><p>Sofort verfügbar, Lieferzeit: 1-3 Tage</p><form class="buy-widget" action="/checkout/line-item/add" method="post"><input type="number" name="lineItems[${p.id}][quantity]" value="1" min="1" aria-label="Anzahl"><input type="hidden" name="redirectTo" value="frontend.cart.offcanvas"><input type="hidden" name="lineItems[${p.id}][id]" value="${p.id}"> <button class="btn btn-primary btn-buy">In den Warenkorb</button></form>`,
    checkout: (s) =>
      `<h1>Versandinformationen</h1><form method="post" action="/checkout/register"><h2>Ich bin Neukunde</h2>${inputs("labelled", { firstName: "Vorname*", lastName: "Nachname*", email: "E-Mail-Adresse*", street: "Straße und Hausnummer*" })}<p><label><input type="checkbox" name="createCustomerAccount"> Kundenkonto anlegen</label></p><button class="btn btn-primary">Weiter</button></form>${s.lines()}`,
    end: () =>
      `<div class="offcanvas offcanvas-end cart-offcanvas" tabindex="-1"><button class="btn btn-light" data-bs-dismiss="offcanvas">Weiter einkaufen</button><div class="offcanvas-body"></div></div><script>addEventListener('load',()=>klaro.getManager().watch({update(_,type){if(type==='saveConsents')fetch('/_answered/cookies')}}));document.querySelector('.buy-widget')?.addEventListener('submit',async e=>{e.preventDefault();document.querySelector('.offcanvas-body').innerHTML=await(await fetch(e.target.action,{method:'POST',body:new FormData(e.target)})).text();bootstrap.Offcanvas.getOrCreateInstance('.cart-offcanvas').show()})</script>`,
    routes: (s) => ({
      "POST /checkout/line-item/add": ({ data }) => {
        const id = data[Object.keys(data).find((key) => key.endsWith("[id]"))];
        s.shop.add(id, {}, data[`lineItems[${id}][quantity]`]);
        return redirect("/checkout/offcanvas");
      },
      "GET /checkout/offcanvas": () =>
        `<h4>Warenkorb</h4>${s.lines()}<a class="btn btn-primary begin-checkout-btn" href="/checkout/confirm">Zur Kasse</a> <a href="/checkout/cart">Warenkorb anzeigen</a>`,
      "GET /checkout/confirm": () => redirect("/checkout/register"),
    }),
  }),
};
