import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { kalap: ["Csikóskalap", 24900], melleny: ["Báránybőr mellény", 46900] },
    { options: { meret: ["S", "M", "L"] } },
  ),
  solution: [
    ".v-card",
    ".v-select",
    ".v-list-item:has-text('M')",
    "button:has-text('Kosárba')",
    "text=Megnézem",
    "text=Tovább a pénztárhoz",
    see("[name=email]"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/lines",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),
    "GET /*": () => page({ title: "Hortobágyi Viselet", lang: "hu", head: APP, css: "" }),
  }),
};
