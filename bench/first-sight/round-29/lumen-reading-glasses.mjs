import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    {
      alcott: ["Alcott Round Readers", 45],
      baldwin: ["Baldwin Square Readers", 45],
      didion: ["Didion Oversize Readers", 52],
    },
    { options: { strength: ["+1.00", "+1.50", "+2.00", "+2.50"] } },
  ),
  solution: [
    "text=Alcott Round Readers",
    "text=Choose strength and buy",
    ".rs__control",
    ".rs__option:has-text('+1.50')",
    "text=Add to basket",
    "text=Check out",
    see("[name=address]"),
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
      339,
    ),
    "GET /*": () =>
      page({
        title: "Lumen Readers",
        lang: "en",
        head: APP,
        css: ".veil{position:fixed;inset:0;background:#0006}.panel{position:fixed;inset:0 0 0 auto;width:360px;background:#fff;padding:24px}.menu{background:#fff;border:1px solid;padding:8px}[role=option]{padding:8px}label{display:block;margin:8px 0}[role=radio]{display:inline-block;border:1px solid;padding:10px;margin:4px}[aria-checked=true]{background:#111;color:#fff}[data-disabled]{opacity:.4}",
      }),
  }),
};
