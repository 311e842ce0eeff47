// Prenota sets the item aside as an order to be paid at the counter.
import { catalog, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", (page) => page.waitForLoadState("networkidle"), "#buy button", see("text=Prenotazione")],
  products: catalog({ crema: ["Crema mani", 8.9], cerotti: ["Cerotti", 4.2] }),
  routes: storefront({
    name: "Farmacia San Rocco",
    locale: "it-IT",
    currency: "EUR",
    head: script("htmx.org/dist/htmx.min.js"),
    buy: (p) =>
      `<div id="buy"><p>Disponibile in sede. Paghi al ritiro.</p><button hx-post="/prenotazioni" hx-vals='{"minsan":"${p.id}"}' hx-target="#buy">Prenota</button></div>`,
    routes: (s) => ({ "POST /prenotazioni": () => s.shop.order("<p>Prenotazione n. 1001 confermata.</p>") }),
  }),
};
