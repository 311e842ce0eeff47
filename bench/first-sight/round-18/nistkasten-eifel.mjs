// Shopware 6: nested line-item fields, and an off-canvas cart.
import {
  catalog,
  each,
  inputs,
  money,
  optionTags,
  page,
  picture,
  redirect,
  script,
  see,
  stylesheet,
} from "../kit/index.ts";

const eur = money("de-DE", "EUR");
const rahmen = (title, inhalt) =>
  page({
    title,
    lang: "de-DE",
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css") + script("bootstrap/dist/js/bootstrap.bundle.min.js"),
    body: `<header class="header-main container d-flex justify-content-between py-3"><a href="/">Nistwerk Eifel</a><a class="main-navigation-link" href="/Nisthilfen/">Nisthilfen</a><a class="header-cart-btn" href="/checkout/cart" title="Warenkorb">🛒</a></header><main class="container">${inhalt}</main><div class="offcanvas offcanvas-end p-4" id="korb" tabindex="-1"></div><div class="cookie-permission-container fixed-bottom bg-light p-3">Diese Website verwendet Cookies. <button class="btn btn-secondary" onclick="fetch('/_answered/cookies');this.parentNode.remove()">Nur technisch notwendige</button></div>`,
  });
export default {
  expected: "works",
  solution: [".main-navigation-link", "text=Details", ".btn-buy", ".begin-checkout-btn", see("[name=lastName]")],
  products: catalog({ SW10021: ["Meisenkasten Lärche", 27.95], SW10034: ["Fledermausbrett", 34.5] }),
  routes: (shop) => {
    const korb = () =>
      shop.count
        ? `<h2>Warenkorb</h2>${each(shop.lines, (l) => `<div class="line-item">${l.quantity} × ${l.name}</div>`)}<p>Zwischensumme ${eur(shop.total)}*</p><a class="btn btn-primary begin-checkout-btn" href="/checkout/confirm">Zur Kasse</a>`
        : "Ihr Warenkorb ist leer.";
    return {
      "GET /": () =>
        rahmen(
          "Nistwerk Eifel",
          `<h1>Ein Zuhause für Gartenvögel</h1><a href="/Nisthilfen/" class="btn btn-primary">Jetzt entdecken</a>`,
        ),
      "GET /Nisthilfen/": () =>
        rahmen(
          "Nisthilfen",
          `<div class="row cms-listing-row">${each(shop.products, (p) => `<div class="col-3 card product-box">${picture(p)}<b class="product-name">${p.name}</b>${eur(p.price)}*<a class="btn btn-light" href="/detail/${p.id}">Details</a></div>`)}</div>`,
        ),
      "GET /detail/:id": ({ product: p }) =>
        rahmen(
          p.name,
          `<h1 class="product-detail-name">${p.name}</h1>${picture(p, 300)}<p class="product-detail-price">${eur(p.price)}*</p><p>Sofort verfügbar, Lieferzeit: 1-3 Tage</p><form id="kauf" action="/checkout/line-item/add" method="post" data-add-to-cart="true"><select name="lineItems[${p.id}][quantity]" aria-label="Anzahl">${optionTags(["1", "2", "3"])}</select><input type="hidden" name="lineItems[${p.id}][id]" value="${p.id}"><input type="hidden" name="redirectTo" value="frontend.cart.offcanvas"><button class="btn btn-primary btn-buy">In den Warenkorb</button></form><script>kauf.onsubmit=async e=>{e.preventDefault();korb.innerHTML='<button class="btn" data-bs-dismiss="offcanvas">Weiter einkaufen</button>'+await(await fetch(kauf.action,{method:'POST',body:new FormData(kauf)})).text();bootstrap.Offcanvas.getOrCreateInstance(korb).show()}</script>`,
        ),
      "POST /checkout/line-item/add": ({ data }) => {
        for (const { id } of shop.products)
          if (data[`lineItems[${id}][id]`]) shop.add(id, {}, data[`lineItems[${id}][quantity]`]);
        return redirect("/checkout/offcanvas");
      },
      "GET /checkout/offcanvas": korb,
      "GET /checkout/cart": () => rahmen("Warenkorb", korb()),
      "GET /checkout/confirm": () => redirect(shop.count ? "/checkout/register" : "/checkout/cart"),
      "GET /checkout/register": () =>
        shop.checkout(
          rahmen(
            "Versandinformationen",
            `<h1>Versandinformationen</h1><form class="register-form" onsubmit="return false">${inputs("labelled", { firstName: "Vorname", lastName: "Nachname", email: "E-Mail-Adresse", "billingAddress[street]": "Straße und Hausnummer" })}<label><input type="checkbox" name="createCustomerAccount"> Kundenkonto anlegen</label> <button class="btn btn-primary">Weiter</button></form>`,
          ),
        ),
    };
  },
};
