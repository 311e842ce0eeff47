// Element Plus's select.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["main a:has(img)", ".el-select", "[role=option]", "#add", "#next", see("input[name*=postcode]")],
  products: catalog(
    { "bamboo-steamer": ["Bamboo steamer", 68], "steamer-cloth": ["Steamer cloth", 12] },
    { options: { size: ["20cm", "26cm"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/mall/products",
        cart: "/mall/cart",
        add: "/mall/cart/items",
        checkout: "/mall/checkout",
        order: "/mall/orders",
      },
      295,
    ),
    "GET /*": () => page({ title: "Penang Steamer Works", lang: "en-MY", css: "", head: APP }),
  }),
};
