// Broken at find: the cached front page loads, but every other page has lost its database.
import { page, see, status } from "../kit/index.ts";

export default {
  expected: "find",
  solution: ["text=Shop now", see("text=database connection")],
  products: [{ id: "shears", name: "Tailor's Shears", price: 32 }],
  routes: () => ({
    "GET /": () =>
      page({
        title: "Thimble Row",
        css: ".cover{background:#f4e1e1;padding:100px}",
        body: `<header><b>Thimble Row</b><a href="/shop/">Shop</a><a href="/product-category/threads/">Threads</a><a href="/basket/">Basket</a></header><main class="cover"><h1>Everything for the sewing box</h1><a class="elementor-button" href="/shop/">Shop now</a></main>`,
      }),
    "GET /*": () =>
      status(
        500,
        page({
          title: "Database Error",
          body: `<div class="wp-die-message"><h1>Error establishing a database connection</h1></div>`,
        }),
      ),
  }),
};
