import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { endetrae: ["Skærebræt i endetræ", 649], smoerebraet: ["Smørebræt", 129], tapas: ["Tapasbræt", 349] },
    { options: { trae: ["Eg", "Ask", "Valnød"] } },
  ),
  solution: [
    "text=Skærebræt i endetræ",
    "[role=combobox]",
    "[role=option]:has-text('Ask')",
    "text=Læg i kurv",
    "text=Se kurv",
    "text=Til betaling",
    see("[name=adresse]"),
  ],
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/products",
        cart: "/api/cart",
        add: "/api/cart/items",
        checkout: "/api/checkout",
        order: "/api/orders",
      },
      294,
    ),
    "GET /*": () =>
      page({
        title: "Møn Træværk",
        lang: "da",
        head: APP,
        css: ".veil{position:fixed;inset:0;background:#0006}.panel{position:fixed;inset:0 0 0 auto;width:360px;background:#fff;padding:24px}.menu{background:#fff;border:1px solid;padding:8px}[role=option]{padding:8px}label{display:block;margin:8px 0}[role=radio]{display:inline-block;border:1px solid;padding:10px;margin:4px}[aria-checked=true]{background:#111;color:#fff}[data-disabled]{opacity:.4}",
      }),
  }),
};
