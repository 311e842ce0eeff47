// WordPress: a plugin's fatal error takes down every product page.
import { catalog, page, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  solution: [".wp-block-post-title a", see("text=critical error")],
  products: catalog({ "cedar-trees": ["Cedar Boot Trees", 42], "tall-shapers": ["Tall Boot Shapers", 26] }),
  routes: storefront({
    name: "Tansley",
    locale: "en-GB",
    currency: "GBP",
    paths: { list: "/shop/", product: "/product/:id/" },
    card: (p, s) =>
      `<div class="wc-block-product">${picture(p)}<h3 class="wp-block-post-title"><a href="${s.link(p)}">${p.name}</a></h3><bdi>${s.price(p.price)}</bdi></div>`,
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
