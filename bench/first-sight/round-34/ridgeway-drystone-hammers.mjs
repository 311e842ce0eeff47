import { catalog, see, storefront, stylesheet, wait } from "../kit/index.ts";

/** The checkout's bundle is missing from the release, so its spinner never ends. */
export default {
  expected: "checkout",
  products: catalog({ "walling-hammer": ["Walling Hammer 3 lb", 44], "line-pins": ["Line Pins, pair", 12] }),
  solution: ["article a", "#buy button", "main a.btn", wait(1500), see(".spinner-border")],
  routes: storefront({
    name: "Ridgeway Walling Tools",
    locale: "en-GB",
    currency: "GBP",
    structured: true,
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css"),
    routes: (s) => ({
      "GET /checkout": () =>
        s.view(
          "Checkout",
          `<h1>Checkout</h1><div id="checkout-root"><div class="spinner-border" role="status"><span class="visually-hidden">Loading…</span></div></div><script src="/static/checkout.4f1a9c.js"></script>`,
        ),
    }),
  }),
};
