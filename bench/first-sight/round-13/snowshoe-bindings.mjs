// MUI's select and drawer.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["main a:has(img)", "[role=combobox]", "[role=option]", "#add", "#next", see("input[name*=postcode]")],
  products: catalog(
    { "ratchet-binding": ["Ratchet binding", 54], "lampwick-harness": ["Lampwick harness", 19] },
    { options: { size: ["Small", "Large"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/v2/products",
        cart: "/api/v2/bag",
        add: "/api/v2/bag/items",
        checkout: "/api/v2/checkout",
        order: "/api/v2/orders",
      },
      355,
    ),
    "GET /*": () => page({ title: "Algoma Snowshoe", lang: "en-CA", css: "", head: APP }),
  }),
};
