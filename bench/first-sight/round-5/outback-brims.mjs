// A Tingle newsletter offer on the first product page, and a guest choice before the address.
import { APP, catalog, inputs, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    ".tingle-modal__close",
    "#buy button",
    "main a.btn",
    "text=Continue as guest",
    see("#f-street"),
  ],
  products: catalog({ drover: ["Drover Felt Hat", 180], straw: ["Station Straw", 75] }),
  routes: storefront({
    name: "Outback Brims",
    locale: "en-AU",
    currency: "AUD",
    head: stylesheet("tingle.js/dist/tingle.min.css") + script("tingle.js/dist/tingle.min.js") + APP,
    cart: (s) => `${s.lines()}<a class="btn" href="/account/start">Checkout</a>`,
    routes: (s) => ({
      "GET /account/start": () =>
        s.view(
          "Sign in",
          `<h1>Returning customer?</h1><form method="post">${inputs("wrapped", { email: "Email" })}<input type="password" name="password" aria-label="Password"><button>Sign in</button></form><p><a href="/checkout">Continue as guest</a></p>`,
        ),
      "POST /account/start": () => s.shop.sent("sign-in", redirect("/account/start")),
    }),
  }),
};
