import { APP, catalog, jsonApi, page, see, status } from "../kit/index.ts";

export default {
  expected: "add",
  products: catalog({ ten: ["Roll-Top Dry Bag 10 L", 24], deck: ["Deck Duffel 40 L", 78] }),
  solution: ["text=Add to cart", see("text=status 403")],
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
      321,
    ),
    "POST /api/cart/items": ({ data }) => shop.dropAdd(data.id, status(403, { error: "CSRF token mismatch" })),
    "GET /": () => page({ title: "Paddlewick", lang: "en", head: APP, css: "" }),
  }),
};
