// A React Aria storefront whose add button names the missing size until one is chosen.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a",
    ".react-aria-Radio:has-text('120')",
    "button:has-text('Add –')",
    "[role=dialog] >> text=View bag",
    "text=Guest checkout",
    see("[name=tel]"),
  ],
  products: catalog(
    { "carbon-z": ["Carbon Z Poles", 170], "alloy-fold": ["Alloy Folding Poles", 95] },
    { options: { length: ["110 cm", "120 cm", "130 cm"] }, soldOut: ["110 cm"] },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/mobify/proxy/products",
        cart: "/mobify/proxy/baskets/me",
        add: "/mobify/proxy/baskets/me/items",
        checkout: "/mobify/proxy/shipments",
        order: "/mobify/proxy/orders",
      },
      450,
    ),
    "GET /*": () =>
      page({
        title: "Basalt",
        lang: "en-CA",
        head: APP,
        css: ".react-aria-Radio{display:inline-block;padding:10px;margin:8px 8px 16px 0;border:1px solid}[data-selected]{background:#111;color:#fff}[data-disabled]{opacity:.4}.react-aria-ModalOverlay{position:fixed;inset:0;background:#0007;display:grid;place-items:center}.react-aria-Modal{background:#fff;padding:32px}.react-aria-TextField{display:grid;width:360px;margin:10px 0}",
      }),
  }),
};
