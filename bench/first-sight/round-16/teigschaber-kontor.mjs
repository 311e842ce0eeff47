// A Shopware 6-like theme with a Bootstrap offcanvas cart and a Klaro notice.
import { catalog, inputs, optionTags, picture, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [".product-name", ".btn-buy", ".begin-checkout-btn", see(".register-form")],
  products: catalog({ SW10041: ["Teigschaber Edelstahl", 12.9], SW10058: ["Bäckerleinen 60 × 90", 18.5] }),
  routes: storefront({
    name: "Backkontor Lüneburg",
    locale: "de-DE",
    currency: "EUR",
    paths: { list: "/Backzubehoer/", product: "/detail/:id", cart: "/checkout/cart", checkout: "/checkout/register" },
    head: `${stylesheet("bootstrap/dist/css/bootstrap.min.css")}${script("bootstrap/dist/js/bootstrap.bundle.min.js")}<script>var klaroConfig={lang:'de',acceptAll:true,styling:{theme:['light','bottom','left']},services:[{name:'matomo',title:'Matomo',purposes:['analytics']}]};addEventListener('click',e=>{if(e.target.closest('.klaro .cm-btn'))fetch('/_answered/cookies')},true)</script><script defer src="/vendor/klaro/dist/klaro.js"></script>`,
    cartLink: (s) =>
      `<a class="btn header-cart-btn" href="/checkout/cart" title="Warenkorb" aria-label="Warenkorb">🛍 <span class="header-cart-total">${s.price(s.shop.total)}*</span></a>`,
    card: (p, s) =>
      `<div class="card product-box"><div class="card-body">${picture(p)}<a class="product-name" href="${s.link(p)}">${p.name}</a><p class="product-price">${s.price(p.price)}*</p><a class="btn btn-light" href="${s.link(p)}">Details</a></div></div>`,
    buy: (p) =>
      `<p class="delivery-information">Sofort verfügbar, Lieferzeit: 1–3 Tage</p><form class="buy-widget" method="post" action="/checkout/line-item/add"><input type="hidden" name="referencedId" value="${p.id}"><select name="lineItems[${p.id}][quantity]" aria-label="Anzahl">${optionTags(["1", "2", "3"])}</select> <button class="btn btn-primary btn-buy">In den Warenkorb</button></form>`,
    end: () =>
      `<div class="offcanvas offcanvas-end cart-offcanvas p-3" tabindex="-1"></div><script>document.querySelector('.buy-widget')?.addEventListener('submit',async e=>{e.preventDefault();const o=document.querySelector('.cart-offcanvas');o.innerHTML='<div class="spinner-border"></div>';bootstrap.Offcanvas.getOrCreateInstance(o).show();o.innerHTML=await(await fetch(e.target.action,{method:'POST',body:new FormData(e.target)})).text()})</script>`,
    cart: (s) => `${s.lines()}<a class="btn btn-primary" href="/checkout/confirm">Zur Kasse</a>`,
    checkout: () =>
      `<h1>Versandinformationen</h1><form class="register-form" onsubmit="return false"><h2>Ich bin Neukunde</h2>${inputs("labelled", { firstName: "Vorname*", lastName: "Nachname*", email: "E-Mail-Adresse*", "billingAddress[street]": "Straße und Hausnummer*" })}<label><input type="checkbox" name="createCustomerAccount"> Ein Kundenkonto anlegen.</label><p><button class="btn btn-primary">Weiter</button></p></form>`,
    routes: (s) => ({
      "POST /checkout/line-item/add": ({ data }) =>
        redirect(
          s.shop.add(data.referencedId, {}, data[`lineItems[${data.referencedId}][quantity]`])
            ? "/checkout/offcanvas"
            : "/",
        ),
      "GET /checkout/offcanvas": () =>
        `<button class="btn btn-light" data-bs-dismiss="offcanvas">‹ Weiter einkaufen</button><h4>Warenkorb</h4>${s.lines()}<a class="btn btn-primary begin-checkout-btn" href="/checkout/confirm">Zur Kasse</a><a class="btn btn-link" href="/checkout/cart">Warenkorb anzeigen</a>`,
      "GET /checkout/confirm": () => redirect("/checkout/register"),
    }),
  }),
};
