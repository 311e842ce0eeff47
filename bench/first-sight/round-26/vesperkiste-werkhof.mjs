import { catalog, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ leberkas: ["Leberkäsweck", 3.2], brezel: ["Butterbrezel", 1.9] }),
  solution: ["h3", "#buy button", "text=Zur Kasse", "main button:text('Weiter')", see("text=Bestellung eingegangen")],
  routes: storefront({
    name: "Vesperkiste",
    locale: "de-DE",
    currency: "EUR",
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css"),
    routes: (site) => ({
      "GET /checkout": () =>
        site.view(
          "Abholung",
          `<h1>Abholzeit wählen</h1><form method="post"><p><label><input type="radio" name="zeit" value="9" checked> 9:00 Uhr, Tor 2</label></p><p><label><input type="radio" name="zeit" value="12"> 12:00 Uhr, Tor 2</label></p><button class="btn btn-primary">Weiter</button></form>`,
        ),
      "POST /checkout": () => site.order("Bestellung eingegangen"),
    }),
  }),
};
