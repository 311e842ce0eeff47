import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ hoodie: ["Team Hoodie", 45], bottle: ["Steel Bottle", 20] }),
  solution: ['button:has-text("Add to cart")', 'button:has-text("Continue")', see("text=On its way")],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/swag",
      cart: "/api/cart",
      add: "/api/cart/add",
      checkout: "/api/cart/review",
      order: "/graphql",
    }),

    "GET /*": () => page({ title: "Team Swag", lang: "en", head: APP, css: "" }),
  }),
};
