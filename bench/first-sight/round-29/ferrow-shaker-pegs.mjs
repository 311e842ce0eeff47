import { APP, catalog, inputs, optionTags, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    {
      "peg-rail": ["Shaker Peg Rail", 58],
      "peg-shelf": ["Peg Rail with Shelf", 112],
      "single-peg": ["Single Turned Peg", 8],
    },
    { options: { wood: ["Maple", "Cherry", "Walnut"] } },
  ),
  solution: [
    "article a",
    ".ss-main",
    ".ss-option:has-text('Cherry')",
    "#buy button",
    "#checkout-link",
    see("text=Checkout as a Guest"),
  ],
  routes: storefront({
    name: "Ferrow Woodshop",
    locale: "en-US",
    currency: "USD",
    head: APP,
    paths: { list: "/t/categories/storage", add: "/cart_line_items", checkout: "/checkout/registration" },
    buy: (product, site) =>
      site.addForm(
        product,
        `<label for="wood">Wood</label><select id="wood" name="wood"><option data-placeholder="true" value="">Select a wood</option>${optionTags(product.options.wood)}</select><p><button>Add To Cart</button></p>`,
      ),
    cart: (site) =>
      `<form method="post" action="/cart"><input type="hidden" name="_method" value="patch">${site.lines()}<button name="update">Update</button> <button id="checkout-link" name="checkout" value="1">Checkout</button></form><form method="post" action="/cart/empty"><p><button>Empty Cart</button></p></form>`,
    checkout: () =>
      `<div class="grid"><form method="post" action="/login"><h2>Login as Existing Customer</h2><p><input type="email" name="login" placeholder="Email"></p><p><input type="password" name="password" placeholder="Password"></p><button>Login</button></form><form method="post"><h2>Checkout as a Guest</h2>${inputs("wrapped", { "order[email]": "Email" })}<button>Continue</button></form></div>`,
    routes: (site) => ({
      "POST /cart": ({ data }) => redirect(data.checkout ? site.paths.checkout : "/cart"),
      "POST /cart/empty": () => {
        site.shop.setQuantity(0, 0);
        return redirect("/cart");
      },
      "POST /login": () => site.shop.sent("sign-in", redirect(site.paths.checkout)),
    }),
  }),
};
