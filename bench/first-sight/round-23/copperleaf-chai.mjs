// A Chakra UI brand site with a one-time or subscription choice and an upsell in the drawer.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "text=Shop the blends",
    "a:has-text('Masala')",
    "label:has-text('One-time')",
    "button:has-text('Add to cart')",
    "a:has-text('Checkout')",
    see("[name=pincode]"),
  ],
  products: [
    ...catalog(
      { masala: ["Masala No. 1", 449], kahwa: ["Saffron Kahwa", 699] },
      { options: { plan: ["once", "monthly"] } },
    ),
    ...catalog({ strainer: ["Brass Strainer", 199] }, { extra: true }),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/blends",
      cart: "/api/cart",
      add: "/api/cart/upsert",
      checkout: "/api/checkout/init",
      order: "/api/checkout/pay",
    }),
    "GET /*": () => page({ title: "Copperleaf Chai", lang: "en-IN", head: APP }),
  }),
};
