import { catalog, redirect, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({
    trikot: ["Putzlappen Trikot, 10 kg", 24],
    frottee: ["Putzlappen Frottee, 10 kg", 29],
    vlies: ["Vliesrolle", 18],
  }),
  solution: ["article a", "#buy button", "text=Weiter", see("text=Auftrag erfasst")],
  routes: storefront({
    name: "Hagener Putztextil",
    locale: "de-DE",
    currency: "EUR",
    head: script("htmx.org/dist/htmx.min.js"),
    cart: (s) =>
      `<div id="vorgang">${s.lines()}<p>Kundennummer 40417 · Lieferung mit der nächsten Tour</p><button hx-post="/vorgang/schritt" hx-target="#vorgang">Weiter</button></div>`,
    routes: (s) => ({
      "POST /vorgang/schritt": () =>
        s.shop.order("<h2>Auftrag erfasst</h2><p>Die Rechnung liegt der Lieferung bei.</p>"),
      "GET /checkout": () => redirect("/cart"),
    }),
  }),
};
