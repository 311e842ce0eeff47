import { APP, catalog, jsonApi, page, see, status } from "../kit/index.ts";

export default {
  expected: "checkout",
  products: catalog({ carving: ["Two-Piece Carving Set", 95], steel: ["Honing Steel", 34] }),
  solution: ["text=Add to cart", "button:has-text('Checkout')", see("text=We couldn’t start your checkout")],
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
      402,
    ),
    "POST /api/checkout-sessions": () => status(500, { error: "The payment key has expired" }),
    "GET /": () => page({ title: "Tallow & Tine", lang: "en", head: APP, css: "" }),
  }),
};
