// The shop's plan has lapsed.
import { catalog, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [
    "main a:has(img)",
    see(".summary"),
    (page) => page.waitForLoadState(),
    "#buy button",
    "main [name=checkout]",
    see("text=accept orders"),
  ],
  products: catalog({ "copper-rain-chain": ["Copper rain chain", 129], "gutter-adapter": ["Gutter adapter", 18] }),
  routes: storefront({
    name: "Puget Rain Chains",
    locale: "en-US",
    currency: "USD",
    paths: {
      list: "/collections/all",
      product: "/products/:id",
      add: "/cart/add",
      cart: "/cart",
      checkout: "/checkouts/cn/c1f9",
    },
    structured: true,
    card: (p, s) =>
      `<div class="card-wrapper"><a href="${s.link(p)}">${picture(p)}</a><h3 class="card__heading"><a href="${s.link(p)}">${p.name}</a></h3><span class="price-item">${s.price(p.price)}</span></div>`,
    cart: (s) =>
      `<form action="${s.paths.checkout}">${s.lines()}<button name="checkout" class="cart__checkout-button">${s.words.checkout}</button></form>`,
    routes: () => ({
      "GET /checkouts/cn/c1f9": () =>
        status(402, "<h1>This store can’t accept orders right now</h1><a href='/'>Return to store</a>"),
    }),
  }),
};
