// Broken at find: after a migration, every product link leads to a 404.
import { catalog, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  solution: [".tile a", see("text=That page can’t be found")],
  products: catalog({
    "deck-smock": ["Deck Smock", 135],
    souwester: ["Sou’wester", 38],
    "bib-trousers": ["Bib Trousers", 110],
  }),
  routes: storefront({
    name: "Wexford Oilskins",
    locale: "en-IE",
    currency: "EUR",
    paths: { product: "/product/:id/" },
    card: (p, s) =>
      `<div class="tile"><a href="${s.link(p)}">${picture(p, 270)}<h2>${p.name}</h2></a><span class="amount">${s.price(p.price)}</span></div>`,
    routes: (s) => ({
      "GET /product/:id/": () =>
        status(
          404,
          s.view(
            "Page not found",
            `<section class="error-404"><h1>Oops! That page can’t be found.</h1><p>Nothing was found at this location.</p></section>`,
          ),
        ),
    }),
  }),
};
