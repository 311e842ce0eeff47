// A Material UI app with a snackbar, a cart route and a guest-or-member dialog.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".MuiCardActionArea-root",
    "button:has-text('Add to cart')",
    "text=View cart",
    "text=Secure checkout",
    "text=Continue as guest",
    see("[name=zip]"),
  ],
  products: catalog({ "tw-5": ["Preset Torque Wrench", 39], "cb-11": ["Workshop Chain Breaker", 28] }),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/v2/tools",
        cart: "/api/v2/cart",
        add: "/api/v2/cart/entries",
        checkout: "/api/v2/checkout",
        order: "/api/v2/orders",
      },
      300,
    ),
    "POST /login": () => shop.sent("sign-in", "<p>Check your inbox for a link.</p>"),
    "GET /login": () =>
      page({
        title: "Sign in",
        css: "",
        body: `<main><h1>Sign in</h1><form method="post"><input type="email" name="email" placeholder="Email"><button>Send me a link</button></form></main>`,
      }),
    "GET /*": () => page({ title: "Pinion Bike Tools", head: APP }),
  }),
};
