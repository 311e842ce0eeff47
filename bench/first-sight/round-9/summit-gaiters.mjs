// Material UI: a select, and a drawer after the add.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", "[role=combobox]", "[role=option]", "#add", "#next", see("main input[name*=postcode]")],
  products: catalog(
    { "alpine-gaiter": ["Alpine Gaiter", 59], "trail-gaiter": ["Trail Gaiter", 34] },
    { options: { size: ["S", "M", "L"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/products",
        cart: "/api/cart",
        add: "/api/cart/items",
        checkout: "/api/checkout",
        order: "/api/orders",
      },
      440,
    ),
    "GET /*": () => page({ title: "Summit Gaiters", lang: "en-US", css: "", head: APP }),
  }),
};
