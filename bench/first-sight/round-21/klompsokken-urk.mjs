// Vue with PrimeVue: a size select, and a drawer for the basket.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".p-card a",
    ".p-select",
    ".p-select-option",
    "text=In mijn mandje",
    "text=Ik ga bestellen",
    see("#postcode"),
  ],
  products: catalog(
    { visserssok: ["Wollen visserssok", 16], klompsok: ["Leren klompsok", 24] },
    { options: { maat: ["39-42", "43-46"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/artikelen",
      cart: "/api/mandje",
      add: "/api/mandje/regels",
      checkout: "/api/afrekenen",
      order: "/api/bestellingen",
    }),
    "GET /*": () => page({ title: "Sokken van Urk", lang: "nl", head: APP, css: "" }),
  }),
};
