import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { silk: ["Mulberry Silk Mask", 38], weighted: ["Weighted Mask", 46], contour: ["Contour Mask", 34] },
    { options: { shade: ["Blush", "Midnight", "Sage"] }, soldOut: ["Blush"] },
  ),
  solution: [
    "text=Mulberry Silk Mask",
    "[role=radio]:has-text('Sage')",
    "text=Add to bag",
    "text=Checkout",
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
      330,
    ),
    "GET /*": () =>
      page({
        title: "Solstice",
        lang: "en",
        head: APP,
        css: ".veil{position:fixed;inset:0;background:#0006}.panel{position:fixed;inset:0 0 0 auto;width:360px;background:#fff;padding:24px}.menu{background:#fff;border:1px solid;padding:8px}[role=option]{padding:8px}label{display:block;margin:8px 0}[role=radio]{display:inline-block;border:1px solid;padding:10px;margin:4px}[aria-checked=true]{background:#111;color:#fff}[data-disabled]{opacity:.4}",
      }),
  }),
};
