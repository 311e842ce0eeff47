import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { toile: ["Vareuse en toile", 89], cire: ["Ciré court", 120] },
    { options: { taille: ["36", "38", "40", "42"] }, soldOut: ["36"] },
  ),
  solution: [
    "main a",
    "text=Choisir ma taille",
    '[role=option]:has-text("40")',
    "text=Ajouter au panier",
    "text=Valider mon panier",
    see("[name=adresse]"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/store/products",
      cart: "/store/cart",
      add: "/store/line-items",
      checkout: "/store/checkout",
      order: "/store/complete",
    }),

    "GET /*": () =>
      page({
        title: "Vareuses de Groix",
        lang: "fr",
        head: APP,
        css: "[role=listbox]{background:#fff;border:1px solid;width:160px}[role=option]{padding:8px;cursor:pointer}[data-disabled]{opacity:.4}.voile{position:fixed;inset:0;background:#0005}.volet{position:fixed;inset:0 0 0 auto;width:320px;padding:24px;background:#fff}label{display:block;margin:12px 0}",
      }),
  }),
};
