// Mantine, right to left: a select on the product's page, and a cart page.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    ".mantine-Select-input",
    "[role=option]",
    "text=إضافة إلى العربة",
    "text=متابعة الدفع",
    see("[name=street]"),
  ],
  products: catalog(
    { zeit: ["صابون زيت الزيتون", 2.5], ghar: ["صابون الغار", 3] },
    { options: { pack: ["قطعة", "علبة هدية"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/catalog",
      cart: "/api/cart",
      add: "/api/cart/items",
      checkout: "/api/checkout",
      order: "/api/checkout/place",
    }),

    "GET /*": () => page({ title: "صابون نابلس", lang: "ar-JO", head: APP }),
  }),
};
