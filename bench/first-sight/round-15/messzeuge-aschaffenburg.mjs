// A trade catalogue in Ant Design: a table of articles, and a checkout in steps.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".ant-table a",
    "button:has-text('In den Warenkorb')",
    see(".ant-alert"),
    "a:has-text('Zum Warenkorb')",
    "text=Weiter zur Adresse",
    see("#plz"),
  ],
  products: catalog({ "MS-150": ["Digital-Messschieber 150 mm", 48], "BM-025": ["Bügelmessschraube 0–25 mm", 62] }),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/occ/v2/products",
      cart: "/occ/v2/carts/anonymous",
      add: "/occ/v2/carts/anonymous/entries",
      checkout: "/occ/v2/deliverymodes",
      order: "/occ/v2/orders",
    }),
    "GET /*": () => page({ title: "Messzeuge Aschaffenburg", lang: "de", css: "", head: APP }),
  }),
};
