// Magento's checkout never gets past its loader, as one of its scripts is a 404.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: ["article a", (page) => page.waitForLoadState(), "#buy button", "main a.btn", see("#checkout-loader")],
  products: catalog({ cotton: ["Cotton Batting", 32], wool: ["Wool Batting", 48] }),
  routes: storefront({
    name: "Prairie Batting",
    locale: "en-US",
    currency: "USD",
    routes: (s) => ({
      "GET /checkout": () =>
        s.view(
          "Checkout",
          `<div id="checkout" data-bind="scope:'checkout'"><div id="checkout-loader"><progress aria-label="Loading..."></progress></div></div><script src="/static/version1719/Magento_Checkout/js/checkout-loader.js"></script>`,
        ),
    }),
  }),
};
