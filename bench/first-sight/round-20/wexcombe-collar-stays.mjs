// React Aria: a radio group, required initials, and the bag in a popover.
import { APP, catalog, fill, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a",
    "label:has-text('Brass')",
    fill("[name=initials]", "JW"),
    "[type=submit]",
    "[role=dialog] a",
    see("[name=address]"),
  ],
  products: catalog(
    { pair: ["Engraved Collar Stays", 24], set: ["Travel Set of Six", 55] },
    { options: { metal: ["Brass", "Steel"], initials: [] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/v2/catalog",
      cart: "/v2/bag",
      add: "/v2/bag/lines",
      checkout: "/v2/bag/checkout",
      order: "/v2/orders",
    }),
    "GET /*": () =>
      page({
        title: "Wexcombe",
        head: APP,
        css: ".react-aria-Radio{display:inline-block;border:1px solid #aaa;padding:8px 20px;margin:6px}[data-selected]{outline:2px solid}.react-aria-Popover{background:#fff;border:1px solid;padding:20px}.react-aria-FieldError{color:#b00}.react-aria-TextField{display:grid;width:300px;margin:12px 0}",
      }),
  }),
};
