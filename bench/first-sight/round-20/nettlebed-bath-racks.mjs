// A static build whose product files were left out of the deploy: each product link is a 404.
import { catalog, each, page, picture, see, status } from "../kit/index.ts";

export default {
  expected: "find",
  solution: [".tile", see("text=Page not found")],
  products: catalog({ "oak-rack": ["Oak Bath Rack", 79], "teak-rack": ["Teak Bath Rack", 95] }),
  routes: (shop) => ({
    "GET /": () =>
      page({
        title: "Nettlebed",
        css: ".tile{color:#222}",
        body: `<header><b>Nettlebed</b></header><main><h1>For long baths</h1><div class="grid">${each(shop.products, (p) => `<a class="tile" href="/products/${p.id}/">${picture(p, 320)}<h2>${p.name}</h2>£${p.price}.00</a>`)}</div></main>`,
      }),
    "GET /*": () =>
      status(
        404,
        page({
          title: "Page not found",
          css: "",
          body: `<main><h1>Page not found</h1><p>Looks like you've followed a broken link or entered a URL that doesn't exist on this site.</p><a href="/">Back to our site</a></main>`,
        }),
      ),
  }),
};
