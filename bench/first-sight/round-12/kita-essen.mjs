// A Livewire action behind the cart's Zur Kasse debits the parent's credit.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy button",
    "main button",
    see("text=abgebucht"),
  ],
  products: catalog({ nudeln: ["Nudelauflauf", 3.9], suppe: ["Linsensuppe", 3.4] }),
  routes: storefront({
    name: "Kita-Küche",
    locale: "de-DE",
    currency: "EUR",
    head: APP,
    cart: (s) =>
      `<div wire:id="k3Pq">${s.lines()}<p>Guthaben: 41,20 €</p><button wire:click="submit">Zur Kasse</button></div>`,
    routes: (s) => ({
      "POST /livewire/update": () =>
        s.shop.order({ components: [{ effects: { html: "<h2>Danke, der Betrag wurde abgebucht.</h2>" } }] }),
    }),
  }),
};
