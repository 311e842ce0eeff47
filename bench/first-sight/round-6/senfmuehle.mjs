// Shopware's way: Bootstrap button radios, and an off-canvas cart that is fetched after the add.
import { APP, catalog, each, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState(),
    "label[for=glas1]",
    "#buy button",
    ".offcanvas.show .begin-checkout-btn",
    see("#f-street"),
  ],
  products: catalog(
    { ur: ["Ur-Rezept Senf", 6.4], feige: ["Feigensenf", 7.2] },
    { options: { glas: ["100 ml", "335 ml"] } },
  ),
  routes: storefront({
    name: "Senfmühle Monschau",
    locale: "de-DE",
    currency: "EUR",
    head: [stylesheet("bootstrap/dist/css/bootstrap.min.css"), APP].join(""),
    structured: true,
    paths: {
      product: "/detail/:id",
      add: "/checkout/line-item/add",
      cart: "/checkout/cart",
      checkout: "/checkout/register",
    },
    buy: (p, s) =>
      s.addForm(
        p,
        `<p>Inhalt</p>${each(p.options.glas, (v, i) => `<input class="btn-check" type="radio" name="glas" id="glas${i}" value="${v}" required><label class="btn btn-outline-dark me-2" for="glas${i}">${v}</label>`)}<button class="btn btn-primary btn-buy">In den Warenkorb</button>`,
      ),
    added: (s) =>
      `<button class="btn btn-light" data-bs-dismiss="offcanvas">Weiter einkaufen</button>${s.lines()}<a class="btn btn-primary begin-checkout-btn" href="/checkout/register">Zur Kasse</a> <a href="/checkout/cart">Warenkorb anzeigen</a>`,
    end: () => `<div class="offcanvas offcanvas-end" tabindex="-1"><div class="offcanvas-body"></div></div>`,
  }),
};
