// Turbo Frames: the buy form is loaded lazily into the product page.
import { APP, catalog, pause, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", (page) => page.waitForLoadState(), "#buy button", "main a.btn", see("#f-street")],
  products: catalog({ vedhaeng: ["Ravvedhæng", 449], ring: ["Ravring", 649] }),
  routes: storefront({
    name: "Ravsliberiet",
    locale: "da-DK",
    currency: "DKK",
    head: APP,
    paths: { cart: "/indkoebskurv", checkout: "/kassen" },
    words: { cart: "Indkøbskurv", checkout: "Til betaling" },
    buy: (p) => `<turbo-frame id="koeb" src="/koeb/${p.id}" target="_top">Henter lagerstatus…</turbo-frame>`,
    routes: (s) => ({
      "GET /koeb/:id": ({ product }) =>
        pause(1400).then(
          () =>
            `<turbo-frame id="koeb"><p>På lager</p>${s.addForm(product, "<button>Tilføj til kurv</button>")}</turbo-frame>`,
        ),
    }),
  }),
};
