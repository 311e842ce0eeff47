// The checkout page submits itself for a known customer.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "#buy button", "main a.btn", see("text=Vielen Dank")],
  products: catalog({ tupfer: ["Zellstofftupfer", 6], spatel: ["Holzspatel", 4] }),
  routes: storefront({
    name: "Praxisbedarf Nord",
    locale: "de-DE",
    currency: "EUR",
    head: APP,
    routes: (s) => ({
      "GET /checkout": () =>
        s.view("Kasse", `<p>Einen Moment bitte …</p><form id="express" method="post" action="/express"></form>`),
      "POST /express": () => s.order("Vielen Dank"),
    }),
  }),
};
