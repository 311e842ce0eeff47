import { catalog, page, redirect, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  products: catalog({ "porch-brush": ["Three-sided Porch Brush", 46], scraper: ["Cast Scraper with Brush", 58] }),
  solution: ["article a", "#buy button", "button[name=checkout]", see("h1:has-text('accept payments')")],
  routes: storefront({
    name: "Prairie Gate",
    locale: "en-US",
    currency: "USD",
    structured: true,
    paths: { list: "/collections/all" },
    cart: (site) =>
      `<form method="post" action="/cart">${site.lines()}<button name="checkout">Check out</button></form>`,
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
