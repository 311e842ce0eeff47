// The cart's link is posted by Turbo, and books the box for the member's next round.
import { APP, catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [
    "article a",
    (page) => page.waitForLoadState(),
    "#buy button",
    (page) => page.waitForLoadState(),
    "main a.btn",
    see("text=Vielen Dank"),
  ],
  products: catalog({ eier: ["Eier, 10 Stück", 4.2], kartoffeln: ["Kartoffeln 5 kg", 8] }),
  routes: storefront({
    name: "Hofladen Eschbach",
    locale: "de-DE",
    currency: "EUR",
    head: APP,
    cart: (s) =>
      `${s.lines()}<p>Lieferung am Freitag, Abrechnung per Lastschrift.</p><a class="btn" href="/warenkorb/abschluss" data-turbo-method="post">Weiter</a>`,
    routes: (s) => ({
      "POST /warenkorb/abschluss": () => s.shop.order(redirect("/danke")),
      "GET /danke": () => s.view("Danke", "<h1>Vielen Dank für Ihre Bestellung</h1>"),
    }),
  }),
};
