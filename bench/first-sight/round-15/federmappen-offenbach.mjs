// A Shopware-like theme with a Bootstrap off-canvas cart and a Klaro notice.
import { catalog, inputs, optionTags, picture, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".product-name",
    (tab) => tab.waitForLoadState(),
    ".btn-buy",
    ".begin-checkout-btn",
    see("[name='billingAddress[zipcode]']"),
  ],
  products: catalog({ SW10041: ["Federmappe Rindleder", 39.9], SW10042: ["Stifterolle Canvas", 24.9] }),
  routes: storefront({
    name: "Lederwerk Offenbach",
    locale: "de-DE",
    currency: "EUR",
    paths: {
      list: "/Schule-Buero/",
      product: "/detail/:id",
      add: "/checkout/line-item/add",
      cart: "/checkout/cart",
      checkout: "/checkout/register",
    },
    head: `${stylesheet("bootstrap/dist/css/bootstrap.min.css")}${script("bootstrap/dist/js/bootstrap.bundle.min.js")}<script>var klaroConfig={lang:'de',acceptAll:true,services:[{name:'matomo',purposes:['analytics']}]};document.addEventListener('click',e=>{if(e.target.closest('.klaro .cm-btn'))fetch('/_answered/cookies')})</script><script defer src="/vendor/klaro/dist/klaro.js"></script>`,
    cartLink: (s) =>
      `<a class="header-cart-btn" href="/checkout/cart" title="Warenkorb" aria-label="Warenkorb">🛍 ${s.price(s.shop.total)}*</a>`,
    card: (p, s) =>
      `<div class="card product-box p-3">${picture(p)}<a class="product-name" href="${s.link(p)}">${p.name}</a><span class="product-price">${s.price(p.price)}*</span><a class="btn btn-light" href="${s.link(p)}">Details</a></div>`,
    buy: (p, s) =>
      `<p>Preise inkl. MwSt. zzgl. Versandkosten</p><p class="delivery-information">Sofort verfügbar, Lieferzeit: 1-3 Tage</p><form class="buy-widget" method="post" action="${s.paths.add}"><select name="lineItems[${p.id}][quantity]" aria-label="Anzahl">${optionTags(["1", "2", "3"])}</select><input type="hidden" name="referencedId" value="${p.id}"> <button class="btn btn-primary btn-buy">In den Warenkorb</button></form>`,
    end: () =>
      `<div class="offcanvas offcanvas-end cart-offcanvas p-3" tabindex="-1"></div><script>document.querySelector('.buy-widget')?.addEventListener('submit',async e=>{e.preventDefault();const box=document.querySelector('.offcanvas');box.innerHTML=await(await fetch(e.target.action,{method:'POST',body:new FormData(e.target)})).text();bootstrap.Offcanvas.getOrCreateInstance(box).show()})</script>`,
    checkout: (s) =>
      `<h1>Versandinformationen</h1><form class="register-form" onsubmit="return false"><label>Anrede <select name="salutationId">${optionTags(["Keine Angabe", "Frau", "Herr"])}</select></label>${inputs("labelled", { lastName: "Nachname*", email: "E-Mail-Adresse*", "billingAddress[street]": "Straße und Hausnummer*", "billingAddress[zipcode]": "PLZ*" })}<label><input type="checkbox" name="createCustomerAccount"> Ein Kundenkonto anlegen</label> <button class="btn btn-primary">Weiter</button></form>${s.lines()}`,
    routes: (s) => ({
      "POST /checkout/line-item/add": ({ data }) => {
        s.shop.add(data.referencedId, {}, data[`lineItems[${data.referencedId}][quantity]`]);
        return redirect("/checkout/offcanvas");
      },
      "GET /checkout/offcanvas": () =>
        `<button class="btn btn-light" data-bs-dismiss="offcanvas">Weiter einkaufen</button><h4>Warenkorb</h4>${s.lines()}<a class="btn btn-primary begin-checkout-btn" href="/checkout/register">Zur Kasse</a><a class="btn btn-link" href="/checkout/cart">Warenkorb anzeigen</a>`,
    }),
  }),
};
