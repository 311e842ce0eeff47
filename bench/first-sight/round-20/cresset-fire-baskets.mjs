// WordPress: a plugin's fatal error takes down every product page, and the list has no add buttons.
import { catalog, page, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  solution: [".entry-product a", see("text=critical error")],
  products: catalog({ "beacon-basket": ["Beacon Basket", 140], "wall-cresset": ["Wall Cresset", 85] }),
  routes: storefront({
    name: "Cresset Forge",
    locale: "en-GB",
    currency: "GBP",
    paths: { product: "/product/:id/" },
    card: (p, s) =>
      `<div class="entry-product"><a href="${s.link(p)}">${picture(p)}<h2>${p.name}</h2></a><ins>${s.price(p.price)}</ins></div>`,
    routes: () => ({
      "GET /product/:id/": () =>
        status(
          500,
          page({
            title: "WordPress › Error",
            css: "",
            body: `<main class="wp-die-message"><p>There has been a critical error on this website.</p></main>`,
          }),
        ),
    }),
  }),
};
