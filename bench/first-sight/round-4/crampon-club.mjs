// Mantine chips, under a React Cookie Consent overlay.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "#rcc-decline-button",
    "article a",
    "label:has-text('Lanières')",
    "#buy button",
    "text=Passer à la caisse",
    see("#f-street"),
  ],
  products: catalog(
    { glacier: ["Crampons Glacier 12", 149], trail: ["Crampons Trail", 59] },
    { options: { fixation: ["Lanières", "Automatique"] } },
  ),
  routes: storefront({
    name: "Crampon Club",
    locale: "fr-CH",
    currency: "CHF",
    head: APP,
    words: { checkout: "Passer à la caisse" },
    buy: (p, s) => s.addForm(p, '<div id="choix"></div><p><button>Dans le panier</button></p>'),
    end: () => '<div id="app"></div>',
  }),
};
