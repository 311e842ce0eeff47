// A hash-routed app on React Aria, with a Toastify notice and a cart popover.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a",
    ".react-aria-Select button",
    "[role=option]:has-text('20 L')",
    "text=Add to cart",
    see(".Toastify__toast"),
    "header button",
    "text=Check out",
    see("[name=address]"),
  ],
  products: catalog(
    { "roll-top": ["Roll-Top Dry Bag", 34], "deck-duffel": ["Deck Duffel", 88] },
    { options: { volume: ["10 L", "20 L", "35 L"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/bff/catalog",
        cart: "/bff/cart",
        add: "/bff/cart/entries",
        checkout: "/bff/delivery",
        order: "/bff/submit",
      },
      220,
    ),
    "GET /": () =>
      page({
        title: "Quayside",
        head: APP,
        css: ".react-aria-Popover{background:#fff;border:1px solid #789;padding:12px}.react-aria-Label{display:block}.react-aria-FieldError{color:#b00;display:block}",
      }),
  }),
};
