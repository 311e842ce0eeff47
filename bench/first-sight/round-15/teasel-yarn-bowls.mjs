// A plug-in crashes WordPress on every product page.
import { catalog, page, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  solution: [".products a", see("text=critical error")],
  products: catalog({ "yew-bowl": ["Yew yarn bowl", 38], "stoneware-bowl": ["Stoneware yarn bowl", 29] }),
  routes: storefront({
    name: "Teasel",
    locale: "en-GB",
    currency: "GBP",
    paths: { product: "/product/:id/" },
    card: (p, s) =>
      `<div class="products ast-article-post"><a class="ast-loop-product__link" href="${s.link(p)}">${picture(p)}<h2>${p.name}</h2></a><span class="amount">${s.price(p.price)}</span></div>`,
    routes: () => ({
      "GET /product/:id/": () =>
        status(
          500,
          page({
            title: "WordPress › Error",
            body: `<div class="wp-die-message"><p>There has been a critical error on this website.</p></div>`,
          }),
        ),
    }),
  }),
};
