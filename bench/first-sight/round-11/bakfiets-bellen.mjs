// The checkout's script chunk went with the last deploy.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy button",
    "main a.btn",
    see("text=Even geduld"),
  ],
  products: catalog({ dingdong: ["Ding-dong bel", 14], koper: ["Koperen bel", 22] }),
  routes: storefront({
    name: "De Fietsbel",
    locale: "nl-NL",
    currency: "EUR",
    routes: (s) => ({
      "GET /checkout": () =>
        s.view(
          "Afrekenen",
          `<div id="checkout-root">Even geduld…</div><script src="/static/checkout.4f2a91.js"></script>`,
        ),
    }),
  }),
};
