// React Aria components, with a bag that opens as a popover from the header.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a",
    "label:has-text('Standard')",
    "text=Add to Bag",
    see("[role=status]:has-text('Added')"),
    "header button",
    "text=Check Out",
    see("[name=postal]"),
  ],
  products: catalog(
    { block: ["Cork Block", 22], wedge: ["Cork Wedge", 18] },
    { options: { thickness: ["Travel", "Standard"] }, soldOut: ["Travel"] },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/bff/props",
      cart: "/bff/bag",
      add: "/bff/bag/mutations",
      checkout: "/bff/fulfillment",
      order: "/bff/submit",
    }),
    "GET /*": () =>
      page({
        title: "Meridian",
        head: APP,
        css: "header{justify-content:space-between}.react-aria-Radio{display:inline-block;padding:12px;margin:8px;border:1px solid}[data-selected]{background:#dca}[data-disabled]{opacity:.4}.react-aria-Popover{background:#fff;border:1px solid;padding:24px}.react-aria-Label{display:block}",
      }),
  }),
};
