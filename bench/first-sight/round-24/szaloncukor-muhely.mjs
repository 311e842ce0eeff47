import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { doboz: ["Kézműves szaloncukor", 4990], mini: ["Kóstoló csomag", 2490], disz: ["Díszdoboz", 7990] },
    { options: { iz: ["Marcipán", "Zselés", "Kókusz"] } },
  ),
  solution: [
    ".v-card",
    ".v-select",
    ".v-list-item:has-text('Zselés')",
    "text=Kosárba teszem",
    "text=Megnézem",
    "text=Tovább a pénztárhoz",
    see("[name=cim]"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/items",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),

    "GET /*": () => page({ title: "Szaloncukor Műhely", lang: "hu-HU", head: APP, css: "" }),
  }),
};
