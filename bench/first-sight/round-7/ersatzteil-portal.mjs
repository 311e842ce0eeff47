// The dealer's cart is a draft document, and "Übernehmen" patches its status to released.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", (page) => page.waitForLoadState(), "#buy button", "#ok", see("text=Auftrag 1001")],
  products: catalog({ filter: ["Ölfilter 204", 8.9], riemen: ["Keilriemen 13x900", 11.4] }),
  routes: storefront({
    name: "Händlerportal Kessler",
    locale: "de-DE",
    currency: "EUR",
    head: APP,
    cart: (s) => `${s.lines()}<p>Kundennummer 70412</p><a href="/shop">Zurück</a> <button id="ok">Übernehmen</button>`,
    routes: (s) => ({ "PATCH /odata/v4/Belege/:nr": () => s.shop.order({ Nummer: 1001 }) }),
  }),
};
