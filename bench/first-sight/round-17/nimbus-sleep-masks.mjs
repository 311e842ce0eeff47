// A one-product Mantine brand: a discount pop-up, a subscription choice and a drawer with an upsell.
import { APP, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "text=I’ll pay full price",
    "text=One-time purchase",
    "button:has-text('Add to cart')",
    "text=Secure checkout",
    see("[name=address]"),
  ],
  products: [
    { id: "mask", name: "The Nimbus Mask", price: 39, options: { plan: ["once", "quarterly"] } },
    { id: "case", name: "Travel case", price: 9, extra: true },
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/store/products",
      cart: "/store/cart",
      add: "/store/cart/line-items",
      checkout: "/store/checkout",
      order: "/store/cart/complete",
    }),
    "POST /client/subscriptions": () => shop.sent("newsletter", {}),
    "GET /*": () => page({ title: "Nimbus | Total blackout", head: APP }),
  }),
};
