// The checkout page prints its shortcode in place of a form.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy button",
    "main a.btn",
    see("text=[woocommerce_checkout]"),
  ],
  products: catalog({ slama: ["Kraslice se slámou", 120], vosk: ["Vosková kraslice", 90] }),
  routes: storefront({
    name: "Hanácké kraslice",
    locale: "cs-CZ",
    currency: "CZK",
    paths: { product: "/produkt/:id", cart: "/kosik/", checkout: "/pokladna/" },
    routes: (s) => ({ "GET /pokladna/": () => s.view("Pokladna", "<h1>Pokladna</h1><p>[woocommerce_checkout]</p>") }),
  }),
};
