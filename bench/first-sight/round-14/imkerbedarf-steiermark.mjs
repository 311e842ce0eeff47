// Shopware 6: an off-canvas cart, and a registration page with a guest option.
import { catalog, inputs, optionTags, picture, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

const offcanvas = (s) =>
  `<div class="offcanvas-body"><button class="btn btn-light offcanvas-close" data-bs-dismiss="offcanvas">‹ Weiter einkaufen</button><h4>Warenkorb</h4>${s.shop.count ? `${s.lines()}<a href="/checkout/confirm" class="btn btn-primary begin-checkout-btn">Zur Kasse</a> <a href="/checkout/cart" class="btn btn-link">Warenkorb anzeigen</a>` : "<p>Ihr Warenkorb ist leer.</p>"}</div>`;

export default {
  expected: "works",
  solution: ["a.product-name", ".btn-buy", ".begin-checkout-btn", see(".register-form")],
  products: catalog({
    SW10041: ["Smoker aus Edelstahl", 34.9],
    SW10042: ["Stockmeißel", 11.5],
    SW10057: ["Imkerhut mit Schleier", 22],
  }),
  routes: storefront({
    name: "Imkerbedarf Pichler",
    locale: "de-AT",
    currency: "EUR",
    paths: {
      list: "/Werkzeug/",
      product: "/Imkerei/:id",
      add: "/checkout/line-item/add",
      cart: "/checkout/cart",
      checkout: "/checkout/register",
    },
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css") + script("bootstrap/dist/js/bootstrap.bundle.min.js"),
    cartLink: (s) =>
      `<a class="btn header-cart-btn" href="/checkout/cart" title="Warenkorb" aria-label="Warenkorb">🛍 <span class="header-cart-total">${s.price(s.shop.total)}*</span></a>`,
    card: (p, s) =>
      `<div class="card product-box box-standard"><div class="card-body">${picture(p)}<a class="product-name" href="${s.link(p)}">${p.name}</a><p>${s.price(p.price)}*</p><a href="${s.link(p)}" class="btn btn-light">Details</a></div></div>`,
    buy: (p) =>
      `<p class="delivery-information">Sofort verfügbar, Lieferzeit: 1-3 Tage</p><form action="/checkout/line-item/add" method="post" class="buy-widget" data-add-to-cart="true"><select name="lineItems[${p.id}][quantity]" aria-label="Anzahl">${optionTags(["1", "2", "3", "4"])}</select><input type="hidden" name="lineItems[${p.id}][referencedId]" value="${p.id}"><input type="hidden" name="redirectTo" value="frontend.cart.offcanvas"> <button class="btn btn-primary btn-buy">In den Warenkorb</button></form>`,
    cart: (s) =>
      `${s.lines()}<a href="/checkout/confirm" class="btn btn-primary btn-lg begin-checkout-btn">Zur Kasse</a>`,
    checkout: (s) =>
      `<h1>Versandinformationen</h1><a href="#login" data-bs-toggle="collapse">Sie sind bereits Kunde? Klicken Sie hier, um sich einzuloggen.</a><div id="login" class="collapse"><input type="email" aria-label="E-Mail"><input type="password" aria-label="Passwort"></div><form class="register-form" action="/account/register" method="post">${inputs("labelled", { firstName: "Vorname*", lastName: "Nachname*", email: "E-Mail-Adresse*", "billingAddress[street]": "Straße und Hausnummer*", "billingAddress[zipcode]": "PLZ*" })}<label><input type="checkbox" name="createCustomerAccount"> Ein Kundenkonto anlegen.</label> <button class="btn btn-primary">Weiter</button></form>${s.lines()}`,
    end: () => `<div class="offcanvas offcanvas-end cart-offcanvas" tabindex="-1"></div><div class="cookie-permission-container fixed-bottom bg-light p-2" hidden>Diese Website verwendet Cookies. <button class="btn btn-primary" onclick="localStorage.cookies=1;fetch('/_answered/cookies');this.parentNode.remove()">Nur technisch notwendige</button></div><script>document.querySelector('.cookie-permission-container').hidden = !!localStorage.cookies;
document.querySelector('.buy-widget')?.addEventListener('submit', async (e) => { e.preventDefault(); const el = document.querySelector('.cart-offcanvas'); el.innerHTML = '<div class="spinner-border m-5"></div>'; bootstrap.Offcanvas.getOrCreateInstance(el).show(); el.innerHTML = await (await fetch(e.target.action, { method: 'POST', body: new FormData(e.target) })).text(); });</script>`,
    routes: (s) => ({
      "POST /checkout/line-item/add": ({ data }) => {
        const id = Object.entries(data).find(([key]) => key.endsWith("[referencedId]"))?.[1];
        s.shop.add(id, {}, data[`lineItems[${id}][quantity]`]);
        return redirect("/checkout/offcanvas");
      },
      "GET /checkout/offcanvas": () => offcanvas(s),
      "GET /checkout/confirm": () => redirect("/checkout/register"),
      "POST /account/register": () =>
        s.view(
          "Bestellung abschließen",
          `<form method="post" action="/checkout/register">${s.lines()}<button>${s.words.order}</button></form>`,
        ),
    }),
  }),
};
