import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { rund: ["Rundt sitteunderlag", 349], brett: ["Brettbart sitteunderlag", 429], benk: ["Benkepute", 690] },
    { options: { farge: ["Grå", "Rust", "Skog"] } },
  ),
  solution: [
    "text=Benkepute",
    "[role=combobox]",
    "[role=option]:has-text('Rust')",
    "text=Legg i handlekurv",
    "text=Til kassen",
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
    "GET /*": () =>
      page({
        title: "Tynset Toving",
        lang: "nb",
        head: APP,
        css: ".sheet{position:fixed;inset:auto 0 0;background:#fff;padding:32px;border-radius:16px 16px 0 0}.shade{position:fixed;inset:0;background:#0006}.menu{background:#fff;border:1px solid;padding:8px}[role=option]{padding:6px 20px}",
      }),
  }),
};
