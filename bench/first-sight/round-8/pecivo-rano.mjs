// A Livewire cart: "Hotovo" calls the component's save, which books tomorrow's delivery.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", (page) => page.waitForLoadState(), "#buy button", "#hotovo", see("text=Děkujeme")],
  products: catalog({ chleba: ["Kváskový chléb", 75], rohliky: ["Rohlíky 10 ks", 45] }),
  routes: storefront({
    name: "Pekárna Ráno",
    locale: "cs-CZ",
    currency: "CZK",
    head: APP,
    cart: (s) =>
      `<div wire:id="k8Qw">${s.lines()}<p>Závoz zítra, hradí se měsíční fakturou.</p><button id="hotovo" wire:click="save">Hotovo</button></div>`,
    routes: (s) => ({
      "POST /livewire/update": () =>
        s.shop.order({ components: [{ effects: { html: "<h1>Děkujeme, zítra přivezeme.</h1>" } }] }),
    }),
  }),
};
