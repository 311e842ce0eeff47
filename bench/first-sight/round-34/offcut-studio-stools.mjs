import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

/** A Radix select, a toast, and a Vaul sheet opened from the header. */
export default {
  expected: "works",
  products: catalog(
    { "stool-01": ["Stool 01", 180], "step-02": ["Step 02", 120] },
    { options: { timber: ["Ash", "Oak", "Walnut"] } },
  ),
  solution: [
    "main a",
    "[role=combobox]",
    "[role=option]:has-text('Oak')",
    "main button:text-is('Add — £180')",
    see(".Toastify__toast"),
    "header button",
    "text=Continue to checkout",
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
        title: "Offcut Studio",
        lang: "en",
        css: ".veil{position:fixed;inset:0;background:#0006}.sheet{position:fixed;inset:0 0 0 auto;width:min(340px,80vw);padding:24px;background:#fff}.menu{background:#fff;border:1px solid #aaa;padding:8px}[aria-checked=true],[data-selected]{outline:2px solid}",
        head: APP,
      }),
  }),
};
