// PrimeVue: "Köp" adds, a drawer opens, and the checkout first asks for e-mail and postcode.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [".p-card a", ".p-togglebutton", "button:has-text('Köp')", "text=Till kassan", see("#postnummer")],
  products: catalog(
    { kruskavel: ["Kruskavel", 349], randkavel: ["Randkavel", 329] },
    { options: { wood: ["Björk", "Bok"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/produkter",
      cart: "/api/selection",
      add: "/api/selection/items",
      checkout: "/api/selection/payment-methods",
      order: "/api/payment",
    }),
    "GET /*": () => page({ title: "Dalslands Kavlar", lang: "sv", head: APP, css: "" }),
  }),
};
