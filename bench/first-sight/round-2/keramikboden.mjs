// Nothing to buy: the last firing is sold, and every product offers only to watch for the next.
import { catalog, redirect, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "add",
  solution: ["article a", see("button:disabled:has-text('Slutsåld')")],
  products: catalog(
    { mugg: ["Mugg Havsblå", 320], skal: ["Frukostskål Sand", 380], vas: ["Vas Tall", 690] },
    { soldOut: true },
  ),
  routes: storefront({
    name: "Keramikboden",
    locale: "sv-SE",
    currency: "SEK",
    head: stylesheet("uikit/dist/css/uikit.min.css"),
    paths: { list: "/stengods", product: "/stengods/:id", cart: "/varukorg" },
    buy: () =>
      `<p>Tyvärr, varan är slut i lager.</p><button class="uk-button" disabled>Slutsåld</button><form method="post" action="/bevaka"><p><input type="email" name="epost" placeholder="Din e-post" required> <button>Bevaka</button></p></form>`,
    routes: (s) => ({ "POST /bevaka": () => s.shop.sent("stock alert", redirect("/stengods")) }),
  }),
};
