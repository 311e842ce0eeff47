import { APP, catalog, optionTags, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({ SW1001: ["Fußbank Buche", 39], SW1002: ["Tritthocker Eiche", 69], SW1003: ["Melkschemel", 45] }),
  solution: ["article a", ".btn-buy", ".begin-checkout-btn", see("#f-email")],
  routes: storefront({
    name: "Fußbänke Spessart",
    locale: "de-DE",
    currency: "EUR",
    head: `${stylesheet("bootstrap/dist/css/bootstrap.min.css")}<script>var klaroConfig={lang:"de",acceptAll:true,services:[{name:"Matomo",purposes:["analytics"]}]}</script><script defer src="/vendor/klaro/dist/klaro.js"></script>${APP}`,
    css: ".klaro .cookie-notice{left:20px!important;right:auto!important}",
    structured: true,
    paths: {
      product: "/detail/:id",
      add: "/checkout/line-item/add",
      cart: "/checkout/cart",
      checkout: "/checkout/register",
    },
    cartLink: (site) =>
      `<a class="header-cart" href="/checkout/cart" title="Warenkorb">🛍 <span>${site.price(site.shop.total)}*</span></a>`,
    buy: (product, site) =>
      site.addForm(
        product,
        `<p>Sofort verfügbar, Lieferzeit: 1–3 Tage</p><select name="quantity" aria-label="Anzahl">${optionTags(["1", "2", "3", "4"])}</select> <button class="btn btn-primary btn-buy">In den Warenkorb</button>`,
      ),
    end: () =>
      `<div class="offcanvas offcanvas-end" tabindex="-1"><button class="btn btn-light" data-bs-dismiss="offcanvas">Weiter einkaufen</button><div class="offcanvas-body"></div></div>`,
    added: (site) =>
      `<h4>Warenkorb</h4><div class="alert alert-success">1 Produkt zum Warenkorb hinzugefügt.</div>${site.lines()}<input placeholder="Gutscheincode eingeben"><p><a class="btn btn-primary begin-checkout-btn" href="/checkout/register">Zur Kasse</a></p><a href="/checkout/cart">Warenkorb anzeigen</a>`,
  }),
};
