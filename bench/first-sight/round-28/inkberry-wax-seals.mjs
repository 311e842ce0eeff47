import { APP, catalog, jsonApi, page, see, status } from "../kit";

export default {
  expected: "checkout",
  products: catalog({ fern: ["Fern Wax Seal", 18], bee: ["Honeybee Wax Seal", 18] }),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/lines",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),
    "GET /api/checkout": () => status(500, { error: "Expired API key" }),
    "GET /*": () => page({ title: "Inkberry", lang: "en", css: "", head: APP }),
  }),
  solution: [
    "text=Fern Wax",
    "text=Add to cart",
    "button:text-is('Checkout')",
    see("text=We could not start your checkout"),
  ],
};
