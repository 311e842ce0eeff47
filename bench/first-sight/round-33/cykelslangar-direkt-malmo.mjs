import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { stad: ["Slang Stad 28 tum", 79], last: ["Slang Lastcykel 20 tum", 89], racer: ["Slang Racer lätt", 119] },
    { options: { ventil: ["Dunlop", "Presta", "Bilventil"] } },
  ),
  solution: [
    "main a",
    ".react-aria-Select button",
    "[role=option]:has-text('Presta')",
    "button:has-text('Köp')",
    "text=Till kassan",
    see("[name=postnummer]"),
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
        title: "Slangdirekt",
        lang: "sv",
        head: APP,
        css: ".react-aria-Popover{background:#fff;border:1px solid;padding:16px}.react-aria-ListBoxItem{padding:6px}.react-aria-Label{display:block}.react-aria-FieldError{display:block;color:#c00}",
      }),
  }),
};
