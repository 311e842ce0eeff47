// A drinks round for regular customers: "Weiter" on the delivery day is the last step.
import { catalog, optionTags, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".kiste a", "#buy button", "text=Zur Kasse", "button:text-is('Weiter')", see("text=Vielen Dank")],
  products: catalog({ sprudel: ["Sprudel 12 × 0,7 l", 6.5], schorle: ["Apfelschorle 12 × 0,7 l", 11.9] }),
  routes: storefront({
    name: "Heimdienst Huber",
    locale: "de-DE",
    currency: "EUR",
    paths: { list: "/getraenke", product: "/getraenke/:id", cart: "/warenkorb", checkout: "/kasse/liefertag" },
    card: (p, s) =>
      `<div class="kiste"><a href="${s.link(p)}">${picture(p, 160)}${p.name}</a><p>${s.price(p.price)} zzgl. 3,30 € Pfand</p></div>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<label>Kisten <select name="quantity">${optionTags(["1", "2", "3", "4"])}</select></label> <button>In den Warenkorb</button>`,
      ),
    routes: (s) => ({
      "GET /kasse/liefertag": () =>
        s.view(
          "Liefertag",
          `<h1>Ihre nächste Tour</h1><p>Kundennummer 5521, Lieferung am Donnerstag.</p>${s.lines()}<form method="post"><a href="/warenkorb">Zurück</a> <button>Weiter</button></form>`,
        ),
      "POST /kasse/liefertag": () => s.order("Vielen Dank für Ihre Bestellung"),
    }),
  }),
};
