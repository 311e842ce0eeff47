import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ cold: ["Cold Snow Wax", 16], spring: ["Spring Wax", 16], scraper: ["Base Scraper", 7] }),
  solution: ["text=Spring Wax", "text=Add to cart", "text=Continue as guest", see("text=is on its way")],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/items",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),
    "GET /*": () =>
      page({
        title: "Ledgewood Tune Shop",
        lang: "en",
        head: APP,
        css: "[role=dialog]{position:fixed;inset:25% 20% auto;background:#fff;padding:32px;box-shadow:0 0 0 100vw #0006}",
      }),
  }),
};
