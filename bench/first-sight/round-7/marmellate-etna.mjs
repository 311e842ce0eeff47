// A UIkit off-canvas bag, under a Klaro notice.
import { APP, catalog, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".cn-decline",
    "article a",
    (page) => page.waitForLoadState(),
    "#buy button",
    "#borsa a",
    see("#f-street"),
  ],
  products: catalog({ arance: ["Marmellata di arance", 6.5], pistacchio: ["Crema di pistacchio", 12] }),
  routes: storefront({
    name: "Dolce Etna",
    locale: "it-IT",
    currency: "EUR",
    head: [stylesheet("uikit/dist/css/uikit.min.css"), APP].join(""),
    paths: { checkout: "/pagamento", cart: "/carrello" },
    buy: (p, s) => s.addForm(p, `<button class="uk-button uk-button-primary">Metti nel carrello</button>`),
    added: (s) => `${s.lines()}<a class="uk-button uk-button-primary" href="/pagamento">Vai alla cassa</a>`,
    end: () =>
      `<div id="borsa" uk-offcanvas="flip:true;overlay:true"><div class="uk-offcanvas-bar"><button class="uk-offcanvas-close" uk-close></button><section></section></div></div>`,
  }),
};
