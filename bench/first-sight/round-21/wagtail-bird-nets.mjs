// Every product page dies with a PHP fatal error.
import { catalog, page, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  solution: [".entry a", see("text=critical error")],
  products: catalog({ "fruit-cage-net": ["Fruit Cage Net", 22], "pond-net": ["Pond Cover Net", 14] }),
  routes: storefront({
    name: "Wagtail Netting",
    locale: "en-GB",
    currency: "GBP",
    paths: { product: "/product/:id/" },
    card: (p, s) =>
      `<div class="entry product instock"><a href="${s.link(p)}">${picture(p)}<h2>${p.name}</h2></a><bdi>${s.price(p.price)}</bdi></div>`,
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
