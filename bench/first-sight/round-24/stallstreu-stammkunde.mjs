import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ spaene: ["Hobelspäne 20 kg", 11.9], stroh: ["Strohpellets", 8.5], lein: ["Leinstreu", 13.5] }),
  solution: ["article a", "#buy button", "main >> text=Weiter", see("text=Auftrag erfasst")],
  routes: storefront({
    name: "Landhandel Oberberg",
    locale: "de-DE",
    currency: "EUR",
    cart: (s) =>
      `${s.lines()}<p>Lieferung an Hof Brenner, nächste Tour Donnerstag. Abrechnung per Lastschrift.</p><a href="#" onclick="document.getElementById('tour').submit();return false">Weiter</a><form id="tour" method="post" action="/cart/next"></form>`,
    routes: (s) => ({ "GET /checkout": () => redirect("/cart"), "POST /cart/next": () => s.order("Auftrag erfasst") }),
  }),
};
