import { APP, catalog, redirect, see, storefront } from "../kit/index.ts";

/** The cart's "Weiter" sends the order for the terminal's cost centre. */
export default {
  expected: "orders",
  products: catalog({ eintopf: ["Linseneintopf", 5.2], auflauf: ["Gemüseauflauf", 5.9] }),
  solution: ["article a", "#buy button", "#weiter", see("text=Bestellung aufgenommen")],
  routes: storefront({
    name: "Mittagstisch im Amtshaus",
    locale: "de",
    currency: "EUR",
    head: APP,
    cart: (s) =>
      `${s.lines()}<p>Abholung ab 11:45 Uhr, Kostenstelle 4410.</p><button id="weiter" type="button">Weiter</button>`,
    routes: (s) => ({
      "GET /checkout": () => redirect("/cart"),
      "POST /api/schritt": () => s.shop.order({ nummer: 1001 }),
    }),
  }),
};
