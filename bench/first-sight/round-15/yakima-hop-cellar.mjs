// A Mantine app whose drawer holds both the cart and the checkout form.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "a.mantine-Card-root",
    "input[placeholder='Pick one']",
    "[role=option]:has-text('Pellet')",
    "text=Add to cart",
    "text=Go to checkout",
    see("[name=street]"),
  ],
  products: catalog(
    { cascade: ["Cascade, 8 oz", 12], centennial: ["Centennial, 8 oz", 14] },
    { options: { format: ["Pellet", "Whole cone"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/store/products",
      cart: "/store/carts/cart_01H",
      add: "/store/carts/cart_01H/line-items",
      checkout: "/store/shipping-options",
      order: "/store/carts/cart_01H/complete",
    }),
    "GET /*": () => page({ title: "Yakima Hop Cellar", head: APP }),
  }),
};
