// Every product page times out at the gateway.
import { catalog, pause, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  solution: ["article a", see("text=504")],
  products: catalog({ pliant: ["Couteau pliant", 79], office: ["Couteau d’office", 24] }),
  routes: storefront({
    name: "Coutellerie Thiernoise",
    locale: "fr-FR",
    currency: "EUR",
    routes: () => ({
      "GET /products/:id": () => pause(1200).then(() => status(504, "<center><h1>504 Gateway Time-out</h1></center>")),
    }),
  }),
};
