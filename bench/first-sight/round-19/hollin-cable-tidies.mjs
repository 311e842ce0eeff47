// Mantine with hash routes: chips for the pack size, a cart page and a guest choice.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "text=Details",
    "label:has-text('Pack of 5')",
    "text=Add to cart",
    "text=Go to cart",
    "button:has-text('Checkout')",
    "text=Continue as guest",
    see("[name=street]"),
  ],
  products: catalog(
    { clip: ["Magnetic Cable Clip", 16], sleeve: ["Felt Cable Sleeve", 22] },
    { options: { pack: ["Pack of 3", "Pack of 5"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/store/products",
      cart: "/store/carts/cart_01J",
      add: "/store/carts/cart_01J/line-items",
      checkout: "/store/shipping-options",
      order: "/store/carts/cart_01J/complete",
    }),
    "POST /auth/customer": () => shop.sent("sign-in", {}),
    "GET /": () => page({ title: "Hollin", head: APP }),
  }),
};
