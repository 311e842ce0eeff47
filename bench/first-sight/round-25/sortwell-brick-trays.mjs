import { APP, catalog, jsonApi, page, see, status } from "../kit/index.ts";

export default {
  expected: "checkout",
  products: catalog({ sorter: ["Stacking Sorter", 36], mat: ["Drawstring Play Mat", 29] }),
  solution: ['button:has-text("Add to cart")', 'button:has-text("Checkout")', see("text=couldn’t start checkout")],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/add",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),
    "GET /api/checkout": () => status(401, { error: "Expired API key" }),
    "GET /*": () => page({ title: "Sortwell Trays", lang: "en", head: APP, css: "" }),
  }),
};
