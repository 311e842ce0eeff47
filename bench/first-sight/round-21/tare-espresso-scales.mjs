// A Material UI app: a snackbar after adding, an icon-only cart link and a guest choice in a dialog.
import { APP, catalog, inputs, jsonApi, page, redirect, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".MuiCardActionArea-root",
    "[role=combobox]",
    "[role=option]",
    "text=Add to cart",
    see("text=Added to your cart"),
    "[aria-label=cart]",
    "button:has-text('Checkout')",
    "text=Continue as guest",
    see("[name=email]"),
  ],
  products: catalog(
    { 4101: ["Tare Mini Scale", 69], 4102: ["Tare Flow Scale", 139] },
    { options: { finish: ["Graphite", "Silver"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/v2/items",
      cart: "/api/v2/cart",
      add: "/api/v2/cart/items",
      checkout: "/api/v2/checkout",
      order: "/api/v2/orders",
    }),
    "GET /login": () =>
      page({
        title: "Sign in",
        css: "",
        body: `<main><h1>Sign in</h1><form method="post">${inputs("wrapped", { user: "Username" })}<input type="password" aria-label="Password"><button>Sign in</button></form></main>`,
      }),
    "POST /login": () => shop.sent("sign-in", redirect("/login")),
    "GET /*": () => page({ title: "Tare", head: APP }),
  }),
};
