// A Bootstrap offcanvas cart, whose contents are fetched after the add.
import { APP, catalog, see, storefront, stylesheet, wait } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy button",
    wait(700),
    ".offcanvas .btn-primary",
    see("[name=street]"),
  ],
  products: catalog({ gross: ["Brotkasten groß", 119], klein: ["Brotkasten klein", 89] }),
  routes: storefront({
    name: "Tischlerei Moser",
    locale: "de-AT",
    currency: "EUR",
    paths: {
      product: "/detail/:id",
      cart: "/checkout/cart",
      checkout: "/checkout/register",
      add: "/checkout/line-item/add",
    },
    added: (s) => s.shop.cart,
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css") + APP,
    end: () =>
      `<div class="offcanvas offcanvas-end" tabindex="-1"><button class="btn btn-light" data-bs-dismiss="offcanvas">Weiter einkaufen</button><div class="offcanvas-body"></div></div>`,
    routes: (s) => ({
      "GET /checkout/offcanvas": () =>
        `${s.lines()}<a class="btn btn-primary" href="/checkout/register">Zur Kasse</a> <a href="/checkout/cart">Warenkorb anzeigen</a>`,
    }),
  }),
};
