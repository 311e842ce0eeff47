import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { bybrodd: ["Bybrodd med seks pigger", 249], turbrodd: ["Turbrodd med kjetting", 499] },
    { options: { storrelse: ["35–38", "39–42", "43–46"] }, soldOut: ["35–38"] },
  ),
  solution: [
    "main a",
    "button:has-text('Velg størrelse')",
    "[role=option]:has-text('39–42')",
    "button:has-text('Legg i handlekurv')",
    see("text=Lagt i kurven"),
    "header button",
    "a:has-text('Til kassen')",
    see("[name=epost]"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/items",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),
    "GET /*": () => page({ title: "Røros Brodder", lang: "nb", css: "", head: APP }),
  }),
};
