// Radix and Vaul: a scent in a select within a native form, and a sheet that asks how to check out.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    "[role=combobox]",
    "[role=option]:has-text('Cedar')",
    "text=Add to Cart",
    "button:has-text('Checkout')",
    "text=Guest checkout",
    see("[name=street]"),
  ],
  products: catalog(
    { "shave-soap": ["Tallow Shave Soap", 22], balm: ["Post-Shave Balm", 18] },
    { options: { scent: ["Unscented", "Cedar", "Bay Rum"] } },
  ),
  routes: storefront({
    name: "Tallow & Pine",
    locale: "en-US",
    currency: "USD",
    head: APP,
    css: "[role=listbox]{background:#fff;border:1px solid;padding:12px}.veil{position:fixed;inset:0;background:#0006}.sheet{position:fixed;inset:auto 0 0;background:#fff;padding:40px}",
    paths: {
      list: "/us/store",
      product: "/us/products/:id",
      add: "/store/carts/cart_01HZ/line-items",
      cart: "/us/cart",
      checkout: "/us/checkout",
    },
    buy: (p) => `<div id="app" data-product='${JSON.stringify(p)}'></div>`,
    added: (s) => s.shop.cart,
    routes: (s) => ({
      "GET /us/account": () =>
        s.view(
          "Sign in",
          `<h1>Welcome back</h1><form><input type="email" placeholder="Email"><input type="password" placeholder="Password"><button>Sign in</button></form>`,
        ),
    }),
  }),
};
