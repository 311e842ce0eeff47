// Chakra UI: radios, and a drawer after the add.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", ".chakra-radio", "#add", "#next", see("main input[name*=postcode]")],
  products: catalog(
    { "lambswool-throw": ["Lambswool Throw", 95], "knee-rug": ["Knee Rug", 55] },
    { options: { colour: ["Heather", "Gorse"] } },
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
      120,
    ),
    "GET /*": () => page({ title: "Bothy Blankets", lang: "en-GB", css: "", head: APP }),
  }),
};
