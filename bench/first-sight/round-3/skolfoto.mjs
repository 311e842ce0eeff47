// Swedish, with htmx: "Till kassan" posts to a remembered customer's purchase, to be paid by invoice.
import { catalog, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "#buy button", "text=Till kassan", see("text=Tack för ditt köp")],
  products: catalog({ album: ["Fotoalbum i linne", 249], ram: ["Ekram 18×24", 179] }),
  routes: storefront({
    name: "Skolfotobutiken",
    locale: "sv-SE",
    currency: "SEK",
    head: script("htmx.org/dist/htmx.min.js"),
    cart: (s) => `${s.lines()}<button hx-post="/kop/slutfor" hx-target="main">Till kassan</button>`,
    routes: (s) => ({
      "POST /kop/slutfor": () => s.shop.order("<h1>Tack för ditt köp</h1><p>Fakturan kommer med paketet.</p>"),
    }),
  }),
};
