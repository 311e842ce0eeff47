import { APP, catalog, jsonApi, page, see } from "../kit";

export default {
  expected: "find",
  scriptError: /reading 'map'/,
  products: catalog({ teak: ["Teak Bath Caddy", 72], bamboo: ["Bamboo Bath Bridge", 44] }),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/lines",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),
    "GET /*": () => page({ title: "Halfmoon", lang: "en", css: "", head: APP }),
  }),
  solution: ["text=Teak Bath", see("text=Something went wrong")],
};
