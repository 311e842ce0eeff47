import { APP, catalog, inputs, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({
    "brass-hook": ["Brass Rail Hook", 9],
    "silk-cord": ["Silk Hanging Cord", 14],
    rosette: ["Pleated Rosette", 21],
  }),
  solution: [
    'header a[href="/t/hardware"]',
    "main article a",
    (tab) => tab.waitForLoadState(),
    "#buy button",
    "#checkout-link",
    see("#order_email"),
  ],
  routes: storefront({
    name: "Wainscot Picture Rails",
    locale: "en-US",
    currency: "USD",
    head: APP,
    paths: { list: "/t/hardware", add: "/cart_line_items", checkout: "/checkout/registration" },
    words: { shop: "Hardware" },
    home: () =>
      `<h1>Hang it without a nail</h1><p>Period hardware for plaster walls.</p><turbo-frame id="featured" src="/featured" target="_top">Loading…</turbo-frame>`,
    cart: (s) =>
      `<form method="post">${s.lines()}<button name="update">Update</button> <button name="checkout" value="1" id="checkout-link">Checkout</button></form><form method="post" action="/cart/empty"><button>Empty Cart</button></form>`,
    checkout: () =>
      `<div class="grid"><form method="post" action="/login"><h2>Login as Existing Customer</h2>${inputs("wrapped", { login: "Email" })}<p><label>Password <input type="password" name="password"></label></p><button>Login</button></form><form method="post"><h2>Checkout as a Guest</h2><p><label>Email <input id="order_email" type="email" name="order[email]" required></label></p><button>Continue</button></form></div>`,
    routes: (s) => ({
      "GET /featured": () => `<turbo-frame id="featured">${s.grid()}</turbo-frame>`,
      "POST /cart": ({ data }) => redirect(data.checkout ? s.paths.checkout : "/cart"),
      "POST /cart/empty": () => {
        s.shop.lines.length = 0;
        return redirect("/cart");
      },
      "POST /login": () => s.shop.sent("sign-in", redirect(s.paths.checkout)),
    }),
  }),
};
