import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { pp24: ["24-Port Patch Panel", 46], pp48: ["48-Port Patch Panel", 82], pp12: ["12-Port Wall Panel", 28] },
    { options: { category: ["Cat5e", "Cat6", "Cat6a"] } },
  ),
  solution: [
    "td a",
    ".ant-select",
    ".ant-select-item[title=Cat6]",
    "text=Add to cart",
    see(".ant-message-success"),
    "header >> text=Cart",
    "main button:has-text('Next')",
    see("#address"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/items",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),

    "GET /*": () => page({ title: "Rackline", lang: "en-US", head: APP, css: "" }),
  }),
};
