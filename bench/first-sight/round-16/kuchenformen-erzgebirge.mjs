// After a move to a new host the rewrite rules are gone, so each product address is the web server's 404.
import { catalog, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  solution: [".artikel a", see("text=Not Found")],
  products: catalog({
    stollenform: ["Stollenform 32 cm", 27.5],
    gugelhupf: ["Gugelhupfform", 22],
    springform: ["Springform 26 cm", 19],
  }),
  routes: storefront({
    name: "Formenwerk Aue",
    locale: "de-DE",
    currency: "EUR",
    paths: { list: "/index.php", product: "/backformen/:id.html" },
    card: (p, s) =>
      `<dl class="artikel"><dt><a href="${s.link(p)}">${picture(p, 180)}${p.name}</a></dt><dd>${s.price(p.price)} zzgl. Versand</dd></dl>`,
    routes: (s) => ({
      [`GET ${s.paths.product}`]: () =>
        status(
          404,
          "<title>404 Not Found</title><h1>Not Found</h1><p>The requested URL was not found on this server.</p><hr><address>Apache Server</address>",
        ),
    }),
  }),
};
