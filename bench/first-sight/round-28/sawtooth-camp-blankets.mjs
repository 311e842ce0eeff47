import { APP, catalog, each, inputs, redirect, see, storefront } from "../kit";

export default {
  expected: "works",
  products: catalog(
    { "basin-blanket": ["Basin Wool Blanket", 148], "ridge-throw": ["Ridge Throw", 96] },
    { options: { size: ["Twin", "Queen", "King"] } },
  ),
  routes: storefront({
    name: "Sawtooth Woolen Mill",
    locale: "en-US",
    currency: "USD",
    head: APP,
    paths: { list: "/t/blankets", add: "/cart_line_items", checkout: "/checkout/registration" },
    home: () =>
      `<h1>Woven in Idaho since 1948</h1><p>Heavy wool for cold mornings.</p><a href="/info/about">Visit the mill</a> <a href="/t/blankets">Explore the collection</a>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<fieldset><legend>Size</legend>${each(p.options.size, (v) => `<label><input type="radio" name="size" value="${v}" required> ${v}</label> `)}</fieldset><p><button data-turbo-submits-with="Adding…">Add To Bag</button></p>`,
      ),
    cart: (s) =>
      `<form method="post" action="/cart"><input type="hidden" name="_method" value="patch">${s.lines()}<button name="update">Update</button> <button name="checkout" value="1">Checkout</button></form>`,
    checkout: () =>
      `<div class="grid"><form method="post" action="/login"><h2>Login as Existing Customer</h2>${inputs("wrapped", { login: "Email" })}<p><label>Password <input type="password" name="password"></label></p><button>Login</button></form><form method="post" action="/checkout/guest"><h2>Checkout as a Guest</h2>${inputs("labelled", { email: "Email" })}<p><button>Continue</button></p></form></div>`,
    routes: (s) => ({
      "POST /cart": ({ data }) => redirect(data.checkout ? s.paths.checkout : "/cart"),
      "POST /login": () => s.shop.sent("sign-in", redirect(s.paths.checkout)),
      "POST /checkout/guest": () => s.shop.sent("e-mail", redirect(s.paths.checkout)),
    }),
  }),
  solution: [
    "text=Explore the collection",
    "text=Basin Wool",
    "[value=Queen]",
    "#buy button",
    "[name=checkout]",
    see("#f-email"),
  ],
};
