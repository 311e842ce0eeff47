// What looks like a link to the checkout sends the order as a beacon.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "#buy button", "#videre", see("text=Tak for din ordre")],
  products: catalog({ boenner: ["Espressobønner 1 kg", 179], filter: ["Filterkaffe 500 g", 69] }),
  routes: storefront({
    name: "Kontorkaffe",
    locale: "da-DK",
    currency: "DKK",
    head: APP,
    cart: (s) => `${s.lines()}<a id="videre" href="/kvittering">Fortsæt</a>`,
    routes: (s) => ({
      "POST /api/rekvisition": () => s.shop.order({}),
      "GET /kvittering": () =>
        s.view("Kvittering", s.shop.log.orders ? "<h1>Tak for din ordre</h1>" : "<h1>Ingen ordre</h1>"),
    }),
  }),
};
