// Livewire: validating the cart calls a method that makes the order for a known account.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [
    "main a:has(img)",
    (page) => page.waitForLoadState(),
    "#buy button",
    (page) => page.waitForLoadState(),
    "#go",
    see("text=#1001"),
  ],
  products: catalog({ "bonbonne-19-litres": ["Bonbonne 19 litres", 11], "gobelets-carton": ["Gobelets carton", 5] }),
  routes: storefront({
    name: "Fontaines Pro",
    locale: "fr-FR",
    currency: "EUR",
    cart: (s) => `<div id="panier">${s.lines()}<button id="go" wire:click="valider">Valider mon panier</button></div>`,
    routes: (s) => ({ "POST /livewire/update": () => s.shop.order({ html: "<h2>Commande #1001 enregistrée</h2>" }) }),
    head: APP,
  }),
};
