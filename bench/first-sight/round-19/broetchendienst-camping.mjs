// A campsite's bread service: choosing a pick-up time books the basket to the pitch.
import { catalog, each, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "#buy button", "text=7:30 Uhr", see("text=Bestellung gebucht")],
  products: catalog({ kruste: ["Krustenbrötchen", 0.65], hoernchen: ["Butterhörnchen", 1.4] }),
  routes: storefront({
    name: "Brötchendienst Seeblick",
    locale: "de-DE",
    currency: "EUR",
    paths: { product: "/backwaren/:id", cart: "/tuete" },
    header: () => `<header><a href="/">Camping Seeblick</a><b>Stellplatz 42</b><a href="/tuete">Warenkorb</a></header>`,
    cart: (s) =>
      `${s.lines()}<form method="post" action="/tuete/abholzeit" onchange="this.submit()"><fieldset><legend>Abholzeit wählen</legend>${each(["7:30", "8:15", "9:00"], (t) => `<label><input type="radio" name="zeit" value="${t}"> ${t} Uhr</label>`)}</fieldset></form>`,
    routes: (s) => ({
      "GET /checkout": () => redirect("/tuete"),
      "POST /tuete/abholzeit": () => s.order("Bestellung gebucht"),
    }),
  }),
};
