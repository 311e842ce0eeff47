// No payment provider is set up, and the checkout says so in place of its form.
import { catalog, page, picture, redirect, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [".grid-view-item a", "#buy button", "[name=checkout]", see("text=can’t accept payments")],
  products: catalog({ "roof-rake": ["21 ft Roof Rake", 89], extension: ["5 ft Extension Pole", 21] }),
  routes: storefront({
    name: "Tamarack",
    locale: "en-US",
    currency: "USD",
    paths: { list: "/collections/winter" },
    card: (p, s) =>
      `<div class="grid-view-item"><a href="${s.link(p)}">${picture(p)}<div class="h4">${p.name}</div></a><dl class="price"><dt class="sr-only">Regular price</dt><dd>${s.price(p.price)}</dd></dl></div>`,
    cart: (s) =>
      `<form method="post" action="/cart" class="cart">${s.lines()}<input type="submit" name="checkout" value="Check out"></form>`,
    routes: () => ({
      "POST /cart": () => redirect("/checkout"),
      "GET /checkout": () =>
        status(
          402,
          page({
            title: "Checkout unavailable",
            css: "",
            body: `<main><h1>This store can’t accept payments right now</h1><a href="/cart">Return to cart</a></main>`,
          }),
        ),
    }),
  }),
};
