// Osano's cookieconsent bar, and a Tingle dialog after the add.
import { APP, catalog, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".cc-deny",
    "article a",
    (page) => page.waitForLoadState(),
    "#buy button",
    ".tingle-btn--primary",
    "main a.btn",
    see("#f-street"),
  ],
  products: catalog({ blando: ["Turrón de Jijona", 11.5], duro: ["Turrón de Alicante", 11.5] }),
  routes: storefront({
    name: "Turrones Sirvent",
    locale: "es-ES",
    currency: "EUR",
    head: [
      stylesheet("cookieconsent/build/cookieconsent.min.css"),
      script("cookieconsent/build/cookieconsent.min.js"),
      APP,
    ].join(""),
    paths: { cart: "/cesta", checkout: "/pedido" },
    added: () => ({ ok: true }),
  }),
};
