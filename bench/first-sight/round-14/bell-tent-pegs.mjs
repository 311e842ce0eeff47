// Broken: permalinks were changed, and every product link now gives the theme's 404.
import { catalog, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  solution: [".product a", see("text=That page can’t be found")],
  products: catalog({
    "rebar-pegs": ["Rebar Pegs, set of 12", 22],
    "guy-ropes": ["Cotton Guy Ropes", 18],
    mallet: ["Beech Mallet", 14],
  }),
  routes: storefront({
    name: "Pitch Perfect Camping",
    locale: "en-GB",
    currency: "GBP",
    paths: { list: "/shop/", product: "/product/:id/", cart: "/basket/" },
    card: (p, s) =>
      `<div class="product status-publish"><a href="${s.link(p)}">${picture(p)}<h2>${p.name}</h2><ins>${s.price(p.price)}</ins></a></div>`,
    routes: (s) => ({
      "GET /product/:id/": () =>
        status(
          404,
          s.view(
            "Page not found",
            '<section class="error-404"><h1>Oops! That page can’t be found.</h1><p>Nothing was found at this location.</p></section>',
          ),
        ),
    }),
  }),
};
