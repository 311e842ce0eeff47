// Mantine chips and modal.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", "label >> text=Stor", "#app button", "[role=dialog] a", see("#f-street")],
  products: catalog(
    { stal: ["Ståltermos", 349], mugg: ["Termosmugg", 199] },
    { options: { volym: ["Liten", "Stor"] } },
  ),
  routes: storefront({
    name: "Termosboden",
    locale: "sv-SE",
    currency: "SEK",
    head: APP,
    paths: { checkout: "/kassan" },
    buy: (p) => `<div id="app" data-id="${p.id}"></div>`,
    added: (s) => s.shop.cart,
  }),
};
