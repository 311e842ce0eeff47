import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { tsai: ["Τσάι του βουνού", 5], rigani: ["Ρίγανη", 4], faskomilo: ["Φασκόμηλο", 4] },
    { options: { pack: ["Σακουλάκι", "Βάζο"] } },
  ),
  solution: [
    "main a",
    ".react-aria-Select button",
    "[role=option]:has-text('Βάζο')",
    "text=Στο καλάθι",
    "text=Ολοκλήρωση αγοράς",
    see("[name=address]"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/items",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),

    "GET /*": () => page({ title: "Βότανα Ολύμπου", lang: "el-GR", head: APP, css: "" }),
  }),
};
