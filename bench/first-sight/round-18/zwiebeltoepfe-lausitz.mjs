// The rewrite rules were lost in a move: every product address is the server's 404.
import { catalog, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  solution: [".artikelbox a", see("h1:has-text('Not Found')")],
  products: catalog({
    klein: ["Zwiebeltopf klein", 24],
    gross: ["Zwiebeltopf groß", 36],
    knoblauch: ["Knoblauchtopf", 19],
  }),
  routes: storefront({
    name: "Lausitzer Topfmarkt",
    locale: "de-DE",
    currency: "EUR",
    paths: { list: "/index.php", product: "/Vorratstoepfe/:id.html" },
    card: (p, s) =>
      `<div class="artikelbox"><a href="${s.link(p)}">${picture(p, 180)}${p.name}</a><p>${s.price(p.price)} inkl. MwSt.</p></div>`,
    routes: () => ({
      "GET /Vorratstoepfe/:id.html": () =>
        status(
          404,
          "<title>404 Not Found</title><h1>Not Found</h1><p>The requested URL was not found on this server.</p>",
        ),
    }),
  }),
};
