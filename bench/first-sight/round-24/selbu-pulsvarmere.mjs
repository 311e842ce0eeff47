import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { rose: ["Pulsvarmere Selburose", 349], ribb: ["Pulsvarmere ribb", 279], lang: ["Lange pulsvarmere", 399] },
    { options: { farge: ["Natur", "Koks", "Rød"] } },
  ),
  solution: [
    "main a",
    "text=Velg farge",
    "[role=option]:has-text('Koks')",
    "text=Legg i handlekurv",
    "text=Til kassen",
    see("[name=Adresse]"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/items",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),

    "GET /*": () => page({ title: "Selbu Strikk", lang: "nb-NO", head: APP, css: "" }),
  }),
};
