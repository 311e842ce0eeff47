// A Shopware-like theme with a Bootstrap off-canvas cart and a Klaro notice.
import { catalog, each, inputs, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

const offcanvas = (s) =>
  `<div class="offcanvas-header"><button class="btn btn-light" data-bs-dismiss="offcanvas">Weiter einkaufen</button></div><div class="offcanvas-body"><div class="alert alert-success">1 Produkt zum Warenkorb hinzugefügt.</div>${s.lines()}<div class="d-grid"><a class="btn btn-primary begin-checkout-btn" href="/checkout/register">Zur Kasse</a><a class="btn btn-link" href="/checkout/cart">Warenkorb anzeigen</a></div></div>`;

export default {
  expected: "works",
  solution: [".product-name", "label[for=gr-1]", ".btn-buy", ".begin-checkout-btn", see("[name=zipcode]")],
  products: catalog(
    { SW10041: ["Walkjanker Dachstein", 289], SW10052: ["Lodenweste Planai", 159] },
    { options: { groesse: ["48", "50", "52"] } },
  ),
  routes: storefront({
    name: "Lodenwalke Ramsau",
    locale: "de-AT",
    currency: "EUR",
    paths: {
      list: "/Bekleidung/",
      product: "/detail/:id",
      add: "/checkout/line-item/add",
      cart: "/checkout/cart",
      checkout: "/checkout/register",
    },
    head: `${stylesheet("bootstrap/dist/css/bootstrap.min.css")}${script("bootstrap/dist/js/bootstrap.bundle.min.js")}<script>var klaroConfig={lang:"de",acceptAll:true,services:[{name:"matomo",purposes:["analytics"]}]};addEventListener("click",e=>{if(e.target.closest(".klaro .cm-btn"))fetch("/_answered/cookies")},true)</script><script defer src="/vendor/klaro/dist/klaro.js"></script>`,
    header: (s) =>
      `<header class="header-main"><a class="header-logo-main-link" href="/">Lodenwalke</a><a class="nav-link main-navigation-link" href="/Bekleidung/">Bekleidung</a><a class="btn header-cart-btn ms-auto" href="/checkout/cart" aria-label="Warenkorb">🛍 ${s.price(s.shop.total)}*</a></header>`,
    card: (p, s) =>
      `<div class="card product-box"><div class="card-body">${picture(p)}<a class="product-name" href="${s.link(p)}">${p.name}</a><p>${s.price(p.price)}*</p><a class="btn btn-light" href="${s.link(p)}">Details</a></div></div>`,
    buy: (p, s) =>
      `<p class="delivery-information">Sofort verfügbar, Lieferzeit: 2–4 Tage</p>${s.addForm(p, `<fieldset class="product-detail-configurator-group mb-3"><legend class="fs-6">Größe auswählen</legend>${each(p.options.groesse, (v, i) => `<input class="btn-check" type="radio" name="groesse" id="gr-${i}" value="${v}" ${i ? "" : "checked"}><label class="btn btn-outline-dark me-2" for="gr-${i}">${v}</label>`)}</fieldset><button class="btn btn-primary btn-buy">In den Warenkorb</button>`)}`,
    added: offcanvas,
    end: () =>
      `<div class="offcanvas offcanvas-end cart-offcanvas" tabindex="-1"></div><script>document.getElementById("buy")?.addEventListener("submit",async e=>{e.preventDefault();const o=document.querySelector(".cart-offcanvas"),r=await fetch(e.target.action,{method:"POST",body:new FormData(e.target)});o.innerHTML=await r.text();bootstrap.Offcanvas.getOrCreateInstance(o).show()})</script>`,
    checkout: (s) =>
      `<h1>Versandinformationen</h1><form method="post" class="register-form col-6"><label>Anrede <select class="form-select" name="salutationId"><option>Keine Angabe</option><option>Frau</option><option>Herr</option></select></label>${inputs("labelled", { lastName: "Nachname*", email: "E-Mail-Adresse*", street: "Straße und Hausnummer*", zipcode: "PLZ*" })}<p><label><input type="checkbox" name="createCustomerAccount"> Kundenkonto anlegen</label></p><button class="btn btn-primary">Zahlungspflichtig bestellen</button></form>${s.lines()}`,
  }),
};
