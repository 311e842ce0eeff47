import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { puddle: ["Puddle Suit", 38], dungarees: ["Mud Dungarees", 29], souwester: ["Little Sou’wester Set", 24] },
    { options: { age: ["1–2 yrs", "2–3 yrs", "3–4 yrs"] }, soldOut: ["1–2 yrs"] },
  ),
  solution: [
    ".chakra-linkbox__overlay",
    "button:has-text('2–3 yrs')",
    "text=Add to basket",
    see(".chakra-toast"),
    "header a:has-text('Basket')",
    "text=Checkout securely",
    "text=Checkout as guest",
    see("[name=postcode]"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/mobify/products",
      cart: "/mobify/cart",
      add: "/mobify/cart/items",
      checkout: "/mobify/checkout",
      order: "/mobify/orders",
    }),
    "POST /sign-in": () => shop.sent("sign-in", {}),
    "GET /*": () => page({ title: "Pipkin", lang: "en-GB", head: APP, css: "" }),
  }),
};
