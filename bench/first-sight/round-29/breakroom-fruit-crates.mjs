import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ orchard: ["Orchard Crate", 32], citrus: ["Citrus Crate", 36] }),
  solution: ["text=Add to cart", "button:has-text('Next')", see("text=is on its way")],
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/products",
        cart: "/api/cart",
        add: "/api/cart/items",
        checkout: "/api/checkout",
        order: "/api/orders",
      },
      348,
    ),
    "GET /*": () => page({ title: "Breakroom Crates", lang: "en", head: APP, css: "" }),
  }),
};
