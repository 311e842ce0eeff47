// A single-page store whose "Get started" opens a subscription on the saved card.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["text=Get started", see("text=first box")],
  products: catalog({ silk: ["Silk Floss Plan", 9], brush: ["Brush Head Plan", 12] }),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/plans",
      cart: "/api/cart",
      add: "/api/cart/items",
      checkout: "/api/checkout",
      order: "/api/me/subscriptions",
    }),

    "GET /*": () => page({ title: "Floss Club", lang: "en-US", head: APP }),
  }),
};
