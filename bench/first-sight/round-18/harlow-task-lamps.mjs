// Material UI: cards open a details dialog, and a snackbar leads to the cart.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".MuiCardActionArea-root",
    "button[value=Brass]",
    "text=Add to cart",
    ".MuiSnackbar-root button",
    "text=Secure checkout",
    see("[name=address]"),
  ],
  products: catalog(
    { hl1: ["Draughtsman Lamp", 189], hl2: ["Clamp Lamp", 119] },
    { options: { finish: ["Brass", "Graphite"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/store/products",
      cart: "/store/carts/cart_01J",
      add: "/store/carts/cart_01J/line-items",
      checkout: "/store/carts/cart_01J/shipping-options",
      order: "/store/carts/cart_01J/complete",
    }),
    "GET /": () => page({ title: "Harlow Lighting", head: APP }),
  }),
};
