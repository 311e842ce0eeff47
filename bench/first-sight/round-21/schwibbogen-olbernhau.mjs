// Shopware 6-like: a Bootstrap off-canvas cart and a Klaro notice.
import { catalog, optionTags, picture, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [".product-name", ".btn-buy", ".begin-checkout-btn", see("#f-email")],
  products: catalog({ SW10041: ["Schwibbogen Bergmann", 129], SW10042: ["Schwibbogen Winterwald", 98] }),
  routes: storefront({
    name: "Lichterwerk Olbernhau",
    locale: "de-DE",
    currency: "EUR",
    paths: {
      list: "/Schwibboegen/",
      product: "/detail/:id",
      add: "/checkout/line-item/add",
      cart: "/checkout/cart",
      checkout: "/checkout/register",
    },
    head: `${stylesheet("bootstrap/dist/css/bootstrap.min.css")}<script>var klaroConfig={lang:'de',acceptAll:true,services:[{name:'matomo',purposes:['analytics']}]}</script><script defer src="/vendor/klaro/dist/klaro.js"></script>`,
    header: (s) =>
      `<header class="header-main"><a href="/">Lichterwerk</a><a class="main-navigation-link" href="/Schwibboegen/">Schwibbögen</a><a class="header-cart-btn ms-auto" href="/checkout/cart" aria-label="Warenkorb">🛒 ${s.price(s.shop.total)}*</a></header>`,
    card: (p, s) =>
      `<div class="card product-box"><div class="card-body">${picture(p)}<a class="product-name" href="${s.link(p)}">${p.name}</a><p class="product-price">${s.price(p.price)}*</p><a class="btn btn-light" href="${s.link(p)}">Details</a></div></div>`,
    buy: (p, s) =>
      `<p>Sofort verfügbar, Lieferzeit: 1-3 Tage</p>${s.addForm(p, `<select name="quantity" aria-label="Anzahl">${optionTags(["1", "2", "3"])}</select><input type="hidden" name="redirectTo" value="frontend.cart.offcanvas"> <button class="btn btn-primary btn-buy">In den Warenkorb</button>`, `class="buy-widget"`)}`,
    added: (s) =>
      `<button class="btn btn-light" data-bs-dismiss="offcanvas">Weiter einkaufen</button><h4>Warenkorb</h4>${s.lines()}<a class="btn btn-primary begin-checkout-btn" href="/checkout/confirm">Zur Kasse</a> <a href="/checkout/cart">Warenkorb anzeigen</a>`,
    checkout: (s) =>
      `<h1>Versandinformationen</h1><form class="register-form" method="post"><h2>Ich bin Neukunde</h2><select name="salutationId" aria-label="Anrede">${optionTags(["Keine Angabe", "Frau", "Herr"])}</select>${s.fields()}<label><input type="checkbox" name="createCustomerAccount"> Kundenkonto anlegen</label><p><button class="btn btn-primary">Zahlungspflichtig bestellen</button></p></form>`,
    end: () =>
      `<div class="offcanvas offcanvas-end cart-offcanvas p-3" tabindex="-1"></div>${script("bootstrap/dist/js/bootstrap.bundle.min.js")}<script>document.addEventListener('click',e=>{if(e.target.closest('.klaro .cm-btn'))fetch('/_answered/cookies')},true);document.querySelector('.buy-widget')?.addEventListener('submit',async e=>{e.preventDefault();const o=document.querySelector('.offcanvas');o.innerHTML=await(await fetch(e.target.action,{method:'POST',body:new FormData(e.target)})).text();bootstrap.Offcanvas.getOrCreateInstance(o).show()})</script>`,
    routes: (s) => ({ "GET /checkout/confirm": () => redirect(s.paths.checkout) }),
  }),
};
