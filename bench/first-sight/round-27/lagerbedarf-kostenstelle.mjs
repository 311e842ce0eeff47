import { APP, catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({
    band: ["Packband braun", 2.4],
    messer: ["Sicherheitsmesser", 6.9],
    folie: ["Stretchfolie", 11.5],
  }),
  solution: ["article a", "#buy button", "#weiter", see("text=#1001")],
  routes: storefront({
    name: "Lagerbedarf Intern",
    locale: "de-DE",
    currency: "EUR",
    head: APP,
    cart: (site) => `${site.lines()}<p>Kostenstelle 4410 · Halle 2</p><a id="weiter" href="#">Weiter</a>`,
    routes: (site) => ({
      "POST /cart/step": () => site.shop.order({ number: 1001 }),
      "GET /checkout": () => redirect("/cart"),
    }),
  }),
};
