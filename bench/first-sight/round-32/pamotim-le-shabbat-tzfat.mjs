import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { travel: ["פמוטי נסיעות", 120], stone: ["פמוטי אבן", 180], tall: ["פמוטים גבוהים", 260] },
    { options: { finish: ["פליז", "ניקל"] } },
  ),
  solution: [
    "article button",
    ".rs__control",
    ".rs__option",
    "text=הוספה לסל",
    see(".Toastify__toast"),
    "header button",
    "text=מעבר לתשלום",
    see("[name=email]"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/items",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),
    "GET /*": () => page({ title: "פמוטי העיר העתיקה", lang: "he", head: APP, css: "" }),
  }),
};
