// Knockout draws the whole cart from JSON, and its button asks the server where the checkout is.
import { APP, catalog, pause, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", (page) => page.waitForLoadState(), "#buy button", "#go", see("#f-street")],
  products: catalog({ plossl: ["Plössl 25 mm", 49], barlow: ["2x Barlow", 65] }),
  routes: storefront({
    name: "Dark Sky Optics",
    locale: "en-US",
    currency: "USD",
    head: [script("knockout/build/output/knockout-latest.js"), APP].join(""),
    paths: { checkout: "/onepagecheckout", add: "/addproducttocart/details" },
    cart: () =>
      `<div id="ko" data-bind="with:cart"><table data-bind="foreach:lines"><tr><td data-bind="text:name"></td><td><input size="2" aria-label="Qty" data-bind="value:quantity"></td><td data-bind="text:'$'+price"></td></tr></table><button id="go" data-bind="click:$root.start">Checkout</button></div>`,
    routes: (s) => ({
      "GET /cart.json": () => pause(600).then(() => s.shop.cart),
      "POST /cart/startcheckout": () => ({ redirect: "/onepagecheckout" }),
    }),
  }),
};
