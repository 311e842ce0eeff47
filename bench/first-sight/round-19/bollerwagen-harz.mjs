// Shopware 6: nested line-item fields, a Bootstrap off-canvas cart and a Klaro notice.
import { catalog, inputs, optionTags, picture, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".cn-decline",
    ".product-name",
    ".btn-buy",
    ".begin-checkout-btn",
    see("[name='billingAddress[zipcode]']"),
  ],
  products: catalog({ SW10041: ["Bollerwagen Brocken", 249], SW10058: ["Regenverdeck Oker", 59] }),
  routes: storefront({
    name: "Harzer Wagenbau",
    locale: "de-DE",
    currency: "EUR",
    paths: { list: "/Bollerwagen/", product: "/detail/:id", cart: "/checkout/cart", checkout: "/checkout/register" },
    head: `${stylesheet("bootstrap/dist/css/bootstrap.min.css")}${script("bootstrap/dist/js/bootstrap.bundle.min.js")}<script>var klaroConfig={lang:'de',services:[{name:'matomo',purposes:['analytics']}]};addEventListener('click',e=>e.target.closest('.klaro .cm-btn')&&fetch('/_answered/cookies'),true)</script><script defer src="/vendor/klaro/dist/klaro.js"></script>`,
    card: (p, s) =>
      `<div class="card product-box p-3">${picture(p)}<a class="product-name" href="${s.link(p)}">${p.name}</a><span>${s.price(p.price)}*</span><a class="btn btn-light" href="${s.link(p)}">Details</a></div>`,
    buy: (p) =>
      `<p>Sofort verfügbar, Lieferzeit: 1-3 Tage</p><form id="productDetailPageBuyProductForm" action="/checkout/line-item/add" method="post"><select name="lineItems[${p.id}][quantity]" aria-label="Anzahl">${optionTags(["1", "2", "3"])}</select><input type="hidden" name="lineItems[${p.id}][referencedId]" value="${p.id}"><input type="hidden" name="redirectTo" value="frontend.cart.offcanvas"><button class="btn btn-primary btn-buy">In den Warenkorb</button></form>`,
    end: () =>
      `<div id="oc" class="offcanvas offcanvas-end cart-offcanvas p-3" tabindex="-1"></div><script>document.querySelector('#productDetailPageBuyProductForm')?.addEventListener('submit',async e=>{e.preventDefault();oc.innerHTML=await(await fetch(e.target.action,{method:'POST',body:new FormData(e.target)})).text();bootstrap.Offcanvas.getOrCreateInstance(oc).show()})</script>`,
    checkout: (s) =>
      `<h1>Versandinformationen</h1><form method="post" action="/account/register"><label><input type="checkbox" name="createCustomerAccount"> Kundenkonto anlegen</label>${inputs("labelled", { firstName: "Vorname*", lastName: "Nachname*", email: "E-Mail-Adresse*", "billingAddress[zipcode]": "PLZ*" })}<button class="btn btn-primary">Weiter</button></form>${s.lines()}`,
    routes: (s) => ({
      "POST /checkout/line-item/add": ({ data }) => {
        const id = data[Object.keys(data).find((key) => key.endsWith("[referencedId]"))];
        s.shop.add(id, {}, data[`lineItems[${id}][quantity]`]);
        return redirect("/checkout/offcanvas");
      },
      "GET /checkout/offcanvas": () =>
        `<button class="btn btn-light" data-bs-dismiss="offcanvas">Weiter einkaufen</button><h4>Warenkorb</h4>${s.lines()}<a class="btn btn-primary begin-checkout-btn" href="/checkout/confirm">Zur Kasse</a><a class="btn btn-link" href="/checkout/cart">Warenkorb anzeigen</a>`,
      "GET /checkout/confirm": () => redirect("/checkout/register"),
      "POST /account/register": () =>
        s.shop.sent(
          "address",
          s.view(
            "Prüfen",
            `<form method="post" action="/checkout/register"><button>Zahlungspflichtig bestellen</button></form>`,
          ),
        ),
    }),
  }),
};
