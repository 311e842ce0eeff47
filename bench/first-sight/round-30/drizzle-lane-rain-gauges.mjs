import { APP, catalog, page, see, wait } from "../kit/index.ts";

export default {
  expected: "find",
  scriptError: /map is not a function/,
  products: catalog({ copper: ["Copper Rain Gauge", 48], glass: ["Glass Rain Gauge", 22] }),
  solution: [see("text=Loading products"), wait(800), see("text=Loading products")],
  routes: (shop) => ({
    "GET /api/products": () => ({ items: shop.products, next: null }),
    "GET /*": () =>
      page({
        title: "Drizzle Lane",
        head: APP,
        css: "",
        body: `<header><a href="/">Drizzle Lane</a><a href="/shop">Shop</a></header><main><h1>Know what fell overnight</h1><div id="products" aria-busy="true">Loading products…</div></main>`,
      }),
  }),
};
