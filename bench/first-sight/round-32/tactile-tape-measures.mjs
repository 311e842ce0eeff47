import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { braille: ["Braille Tape Measure", 12], talking: ["Talking Tape Measure", 59], rule: ["Click Rule", 34] },
    { options: { units: ["Metric", "Imperial"] } },
  ),
  solution: [
    "text=Click Rule",
    ".react-aria-Select button",
    "[role=option]:has-text('Metric')",
    "text=Add to basket",
    "text=Go to basket",
    "button:has-text('Check out')",
    "text=Guest checkout",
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
        title: "Touchpoint Aids",
        lang: "en",
        head: APP,
        css: ".react-aria-Popover,.react-aria-Modal{background:#fff;border:2px solid;padding:20px}.react-aria-ModalOverlay{position:fixed;inset:0;background:#0007;display:grid;place-items:center}[role=option]{padding:8px}.react-aria-Select{margin:16px 0}",
      }),
  }),
};
