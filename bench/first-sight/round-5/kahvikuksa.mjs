// Turbo Drive, with a Klaro notice.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", "#buy button", "main a.btn", see("#f-street")],
  products: catalog({ kuksa: ["Visakoivukuksa", 54], lusikka: ["Puulusikka", 12] }),
  routes: storefront({
    name: "Kuksapaja",
    locale: "fi-FI",
    currency: "EUR",
    head: APP,
    paths: { product: "/tuote/:id", cart: "/ostoskori", checkout: "/kassa" },
  }),
};
