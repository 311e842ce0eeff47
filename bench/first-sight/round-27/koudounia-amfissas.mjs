import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { kypri: ["Κυπρί μπρούντζινο", 28], trokani: ["Τροκάνι", 19], portas: ["Κουδούνι πόρτας", 36] },
    { options: { size: ["Μικρό", "Μεγάλο"] } },
  ),
  solution: [
    "article a",
    ".v-chip",
    "text=Προσθήκη στο καλάθι",
    ".v-snackbar a",
    "text=Ολοκλήρωση αγοράς",
    see("input[name=email]"),
  ],
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/eshop/products",
        cart: "/api/eshop/cart",
        add: "/api/eshop/cart/items",
        checkout: "/api/eshop/checkout",
        order: "/api/eshop/orders",
      },
      160,
    ),
    "GET /*": () => page({ title: "Κουδούνια Άμφισσας", lang: "el-GR", head: APP, css: "" }),
  }),
};
