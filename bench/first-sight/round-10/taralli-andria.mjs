// A Materialize theme whose cart link is an icon.
import { APP, catalog, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    (page) => page.waitForLoadState(),
    "#buy button",
    see(".toast"),
    "#bag",
    "main a.btn",
    see("main input[name*=postcode]"),
  ],
  products: catalog({ "taralli-al-finocchio": ["Taralli al finocchio", 3.9], "taralli-dolci": ["Taralli dolci", 4.5] }),
  routes: storefront({
    name: "Tarallificio Andria",
    locale: "it-IT",
    currency: "EUR",
    head:
      stylesheet("@materializecss/materialize/dist/css/materialize.min.css") +
      stylesheet("material-icons/iconfont/filled.css") +
      script("@materializecss/materialize/dist/js/materialize.min.js") +
      APP,
    paths: { cart: "/carrello", checkout: "/cassa" },
    cartLink: () => `<a id="bag" href="/carrello"><i class="material-icons">shopping_basket</i></a>`,
    added: (s) => s.shop.cart,
  }),
};
