import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { tagari: ["Υφαντό ταγάρι", 48], thiki: ["Υφαντή θήκη", 16] },
    { options: { color: ["Κόκκινο", "Μπλε"] } },
  ),
  solution: [
    "main a",
    ".p-select",
    'li:has-text("Μπλε")',
    "text=Προσθήκη στο καλάθι",
    "text=Ολοκλήρωση αγοράς",
    see("[name=address]"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/add",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),

    "GET /*": () => page({ title: "Ταγάρια Αράχωβας", lang: "el", head: APP, css: "label{display:block;margin:10px}" }),
  }),
};
