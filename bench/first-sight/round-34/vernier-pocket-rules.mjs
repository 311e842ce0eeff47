import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

/** A Lit app with Material Web controls, all in shadow DOM. */
export default {
  expected: "works",
  products: catalog(
    { "rule-150": ["Pocket Rule 150", 16], "square-75": ["Try Square 75", 34] },
    { options: { scale: ["Metric", "Imperial"] } },
  ),
  solution: [
    "a[href*=rule-150]",
    "md-outlined-select",
    "md-select-option[value=Metric]",
    "text=Add to cart",
    "md-filled-button:has-text('Checkout')",
    see("[name=email]"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/lines",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),
    "GET /*": () =>
      page({
        title: "Vernier Rules",
        lang: "en",
        css: ".veil{position:fixed;inset:0;background:#0006}.sheet{position:fixed;inset:0 0 0 auto;width:min(340px,80vw);padding:24px;background:#fff}.menu{background:#fff;border:1px solid #aaa;padding:8px}[aria-checked=true],[data-selected]{outline:2px solid}",
        head: APP,
      }),
  }),
};
