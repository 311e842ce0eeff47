// Chakra UI with a popover for the trolley, above a react-cookie-consent bar.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    "text=Add to trolley",
    "header button:has-text('(1)')",
    "text=Go to checkout",
    see("[name=street]"),
  ],
  products: catalog({ umf10: ["UMF 10+ Honey", 54], umf15: ["UMF 15+ Honey", 89] }),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/store/products",
      cart: "/store/trolley",
      add: "/store/trolley/lines",
      checkout: "/store/checkout",
      order: "/store/complete",
    }),

    "GET /*": () => page({ title: "Mānuka Ridge", lang: "en-NZ", head: APP }),
  }),
};
