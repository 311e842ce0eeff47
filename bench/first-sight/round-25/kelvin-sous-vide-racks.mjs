import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { rack: ["Sous Vide Rack", 32], lid: ["Hinged Lid", 18], sleeve: ["Tub Sleeve", 26] },
    { options: { size: ["12 qt", "18 qt", "26 qt"] } },
  ),
  solution: [
    ".MuiCardActionArea-root",
    "[role=combobox]",
    'li:has-text("18 qt")',
    "text=Add to bag",
    ".MuiDrawer-root a",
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

    "GET /*": () => page({ title: "Kelvin Kitchen", lang: "en", head: APP, css: "" }),
  }),
};
