import { catalog, page, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  products: catalog({
    crimper: ["Beech Pasty Crimper", 12],
    press: ["Pasty Press", 18],
    board: ["Slate Pastry Board", 45],
  }),
  solution: ["article a", "#buy button", "text=Proceed to checkout", see("text=critical error")],
  routes: storefront({
    name: "Penhallow Kitchen",
    locale: "en-GB",
    currency: "GBP",
    paths: { product: "/product/:id/", cart: "/basket/", checkout: "/checkout/" },
    words: { add: "Add to basket", cart: "Basket" },
    routes: () => ({
      "GET /checkout/": () =>
        status(
          500,
          page({
            title: "WordPress › Error",
            css: "body{background:#f1f1f1}main{background:#fff;margin:50px auto;max-width:700px}",
            body: "<main><p>There has been a critical error on this website.</p></main>",
          }),
        ),
    }),
  }),
};
