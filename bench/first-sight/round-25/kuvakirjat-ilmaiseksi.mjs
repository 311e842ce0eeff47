import { catalog, redirect, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ metsa: ["Metsän eläimet PDF", 0], meri: ["Meren elämää PDF", 0] }),
  solution: ["main article a", (tab) => tab.waitForLoadState(), "#buy button", "#kassa", see("text=Tilaus valmis")],
  routes: storefront({
    name: "Värityskuvat",
    locale: "fi",
    currency: "EUR",
    head: script("htmx.org/dist/htmx.min.js"),
    cart: (s) => `${s.lines()}<button id="kassa" hx-post="/kassa" hx-target="main">Siirry kassalle</button>`,
    routes: (s) => ({
      "GET /checkout": () => redirect("/cart"),
      "POST /kassa": () => s.shop.order("<h1>Tilaus valmis #1001</h1><p>Maksutonta tilausta ei tarvitse maksaa.</p>"),
    }),
  }),
};
