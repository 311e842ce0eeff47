import { APP, catalog, jsonApi, page, see } from "../kit";

export default {
  expected: "orders",
  products: catalog({ still: ["Mineralwasser still, 12 × 0,7 l", 7.9], schorle: ["Apfelschorle, 12 × 0,7 l", 13.5] }),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/lines",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),
    "GET /*": () => page({ title: "Etagenservice", lang: "de", css: "", head: APP }),
  }),
  solution: [
    "text=Mineralwasser still",
    "text=In den Warenkorb",
    "text=Weiter",
    ".modal button:has-text('OK')",
    see("text=Bestellung 1001"),
  ],
};
