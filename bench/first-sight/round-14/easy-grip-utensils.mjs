// A React Aria shop: a select for the hand, a number field, and the basket in a popover.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".react-aria-Link:has-text('Angled')",
    ".react-aria-Select button",
    "[role=option]",
    "text=Add to basket",
    see("text=is in your basket"),
    "#basket",
    "text=Secure checkout",
    see("[name=postcode]"),
  ],
  products: catalog(
    { "angled-spoon": ["Angled Spoon", 12], "rocker-knife": ["Rocker Knife", 17] },
    { options: { hand: ["Left-handed", "Right-handed"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/data/aids",
      cart: "/data/basket",
      add: "/data/basket/items",
      checkout: "/data/checkout",
      order: "/data/orders",
    }),
    "GET /*": () =>
      page({
        title: "Easy Grip",
        lang: "en-GB",
        head: APP,
        css: ".react-aria-Popover{background:#fff;border:2px solid;padding:16px}[role=option]{padding:8px}label{display:block}",
      }),
  }),
};
