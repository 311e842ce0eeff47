import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({
    red: ["Red Chile Tamale Kit", 24],
    green: ["Green Chile Tamale Kit", 24],
    husks: ["Corn Husks, 1 lb", 8],
  }),
  solution: [
    "button:text('Add')",
    "text=View order",
    "text=Go to checkout",
    "text=Continue as guest",
    see("[name=phone]"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/v2/products",
      cart: "/v2/cart",
      add: "/v2/cart/lines",
      checkout: "/v2/checkout",
      order: "/v2/orders",
    }),
    "GET /*": () => page({ title: "Tumbleweed Pantry", lang: "en", head: APP, css: "" }),
  }),
};
