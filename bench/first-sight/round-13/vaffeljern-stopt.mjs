// Vaul's bottom sheet.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["main a:has(img)", "#add", "#next", see("input[name*=postcode]")],
  products: catalog({ vaffeljern: ["Vaffeljern", 899], takke: ["Takke", 1490] }),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/shop/products",
        cart: "/api/shop/handlekurv",
        add: "/api/shop/handlekurv/items",
        checkout: "/api/shop/checkout",
        order: "/api/shop/orders",
      },
      340,
    ),
    "GET /*": () => page({ title: "Støperiet på Ulefoss", lang: "nb-NO", css: "", head: APP }),
  }),
};
