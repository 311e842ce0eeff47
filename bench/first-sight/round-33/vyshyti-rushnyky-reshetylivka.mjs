import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    {
      vesilnyi: ["Рушник весільний", 2400],
      "bilym-po-bilomu": ["Рушник білим по білому", 3100],
      velykodnii: ["Рушник великодній", 850],
    },
    { options: { length: ["150 см", "200 см"] } },
  ),
  solution: [
    "a.v-card",
    ".v-select",
    ".v-list-item:has-text('200 см')",
    "text=До кошика",
    "text=Оформити замовлення",
    see("[name=phone]"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/items",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),
    "GET /*": () => page({ title: "Решетилівський рушник", lang: "uk", head: APP, css: "" }),
  }),
};
