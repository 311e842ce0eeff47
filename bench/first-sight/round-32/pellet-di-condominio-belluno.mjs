import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({
    abete: ["Pellet di abete 15 kg", 6],
    faggio: ["Pellet di faggio 15 kg", 7],
    tronchetti: ["Tronchetti 10 kg", 5],
  }),
  solution: [".n-card button", "button:has-text('Avanti')", "button:has-text('Avanti')", see("text=Ordine inviato")],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/items",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),
    "GET /*": () => page({ title: "Pellet Dolomiti", lang: "it", head: APP }),
  }),
};
