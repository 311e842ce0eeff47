// A one-page Chakra shop: tiles add directly, and the cart's modal turns into the checkout.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["main button", "header button:has-text('1')", "text=Continue to details", see("[name=suburb]")],
  products: catalog({ seven: ["Seven-Cup Pikelet Pan", 64], flat: ["Flat Girdle", 52], rings: ["Crumpet Rings", 14] }),
  routes: (shop) => ({
    "GET /": () => page({ title: "Pikelet & Co", lang: "en-AU", head: APP }),
    ...jsonApi(shop, {
      catalog: "/.netlify/functions/products",
      cart: "/.netlify/functions/cart",
      add: "/.netlify/functions/cart",
      checkout: "/.netlify/functions/totals",
      order: "/.netlify/functions/charge",
    }),
  }),
};
