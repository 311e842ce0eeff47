import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ kaese: ["Käsebrötchen", 1.8], wrap: ["Gemüsewrap", 2.9] }),
  solution: ["article a", "#buy button", "main .btn-primary", "#weiter", see("text=Bestellung eingegangen")],
  routes: storefront({
    name: "Pausenkiosk Soest",
    locale: "de-DE",
    currency: "EUR",
    routes: (s) => ({
      "GET /checkout": () =>
        s.view(
          "Abholung",
          `<h1>Abholung</h1><form method="post"><p><label><input type="radio" name="pause" value="1" checked> Erste Pause</label> <label><input type="radio" name="pause" value="2"> Zweite Pause</label></p>${s.lines()}<p>Bezahlung am Kiosk.</p><button id="weiter">Weiter</button></form>`,
        ),
      "POST /checkout": () => s.order("Bestellung eingegangen"),
    }),
  }),
};
