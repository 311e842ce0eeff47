// A Material UI app with hash routes, an icon for its cart and a stepper.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".MuiCardActionArea-root",
    "text=Add to cart",
    see(".MuiSnackbar-root"),
    "[aria-label=cart]",
    "button:has-text('Checkout')",
    see("[name=firstName]"),
  ],
  products: catalog({ 301: ["Cross-beam Press, 12 L", 219], 302: ["Apple Crusher", 149], 303: ["Straining Bag", 12] }),
  routes: (shop) => ({
    "GET /": () => page({ title: "Pippin Presses", head: APP }),
    ...jsonApi(
      shop,
      {
        catalog: "/api/items",
        cart: "/api/cart",
        add: "/api/cart/items",
        checkout: "/api/checkout-session",
        order: "/api/orders",
      },
      350,
    ),
  }),
};
