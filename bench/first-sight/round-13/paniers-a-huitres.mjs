// Radix's dialog as a side cart.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["main a:has(img)", "#add", "#next", see("input[name*=postcode]")],
  products: catalog({ "panier-a-huitres": ["Panier à huîtres", 42], "gant-decailler": ["Gant d'écailler", 25] }),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/products",
        cart: "/api/panier",
        add: "/api/panier/items",
        checkout: "/api/checkout",
        order: "/api/orders",
      },
      355,
    ),
    "GET /*": () => page({ title: "Vannerie d'Oléron", lang: "fr-FR", css: "", head: APP }),
  }),
};
