// No product: a Swedish shop whose departments are all empty after a migration.
import { see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "find",
  solution: ["text=Mattor", see("text=Inga produkter")],
  products: [],
  routes: storefront({
    name: "Vävstugan",
    locale: "sv-SE",
    currency: "SEK",
    head: stylesheet("bulma/css/bulma.min.css"),
    home: () =>
      `<h1 class="title">Handvävt från Hälsingland</h1><a class="button" href="/shop?k=mattor">Mattor</a> <a class="button" href="/shop?k=dukar">Dukar</a>`,
    list: () => `<p class="notification">Inga produkter hittades som motsvarar ditt val.</p>`,
  }),
};
