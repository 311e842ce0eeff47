import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

/** MUI select and drawer, under a cookie bar. */
export default {
  expected: "works",
  products: catalog(
    { loft: ["Loft Camp Pillow", 39], nano: ["Nano Pillow", 29] },
    { options: { firmness: ["Soft", "Medium", "Firm"] } },
  ),
  solution: [
    "#rcc-decline-button",
    "main a",
    "[role=combobox]",
    "[data-value=Firm]",
    "text=Add to cart",
    ".MuiDrawer-root button",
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
        title: "Altitude Sleep",
        lang: "en",
        css: ".veil{position:fixed;inset:0;background:#0006}.sheet{position:fixed;inset:0 0 0 auto;width:min(340px,80vw);padding:24px;background:#fff}.menu{background:#fff;border:1px solid #aaa;padding:8px}[aria-checked=true],[data-selected]{outline:2px solid}",
        head: APP,
      }),
  }),
};
