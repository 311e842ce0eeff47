import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { waxed: ["Waxed Cap", 34], belgian: ["Belgian Winter Cap", 48], mesh: ["Mesh Cap", 28] },
    { options: { size: ["S/M", "M/L", "XL"] }, soldOut: ["S/M"] },
  ),
  solution: [
    "text=Waxed Cap",
    "[role=radio]:has-text('M/L')",
    "text=Add To Cart",
    "text=Proceed to Checkout",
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
    "POST /api/cart/session": () => ({ url: "/checkout" }),
    "GET /*": () =>
      page({
        title: "Overcast",
        lang: "en",
        head: APP,
        css: ".panel{position:fixed;inset:0 0 0 auto;width:min(340px,80vw);background:#fff;padding:24px;box-shadow:0 0 0 100vw #0005}[role=radio]{display:inline-block;border:1px solid #999;border-radius:20px;padding:4px 16px;margin:0 8px 16px 0}[data-checked]{outline:2px solid #26f}[data-disabled]{opacity:.4}",
      }),
  }),
};
