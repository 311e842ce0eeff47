// A Material UI app with a snackbar, a cart page and a sign-in-or-guest dialog.
import { APP, catalog, jsonApi, page, redirect, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "a.MuiCardActionArea-root",
    "button:text('Add to cart')",
    "a:text('View cart')",
    "button:text('Checkout')",
    "text=Continue as guest",
    see("[name=zip]"),
  ],
  products: catalog({ "tape-echo": ["Tape Echo Mk II", 189], "germanium-fuzz": ["Germanium Fuzz", 139] }),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/v2/gear",
        cart: "/v2/carts/current",
        add: "/v2/carts/current/items",
        checkout: "/v2/checkout-session",
        order: "/v2/orders",
      },
      350,
    ),
    "POST /v2/login": () => shop.sent("sign-in", redirect("/cart")),
    "GET /*": () => page({ title: "Patchbay Pedals", head: APP }),
  }),
};
