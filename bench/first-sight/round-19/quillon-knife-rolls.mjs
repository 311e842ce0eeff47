// A Lit app in shadow DOM, with Material Web buttons, a dialog and text fields.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "a.tile",
    "md-filled-button:has-text('Add to cart')",
    "md-dialog >> text=View cart",
    "md-filled-button:has-text('Checkout')",
    see("md-outlined-text-field"),
  ],
  products: catalog({ "six-slot": ["Six Slot Canvas Roll", 88], "ten-slot": ["Ten Slot Leather Roll", 175] }),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/data/rolls",
      cart: "/data/cart",
      add: "/data/cart/put",
      checkout: "/data/checkout",
      order: "/data/submit",
    }),
    "GET /*": () => page({ title: "Quillon", head: APP, css: "", body: "<quillon-shop></quillon-shop>" }),
  }),
};
