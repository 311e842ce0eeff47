// Naive UI: a list with buttons, and steps that change without a change of address.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["text=Legg til", "button:has-text('Handlekurv (1)')", "text=Neste", see("[name=street]")],
  products: catalog({ orret: ["Røkt ørret", 189], rakfisk: ["Rakfisk filet", 249] }),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/produkter",
      cart: "/api/kurv",
      add: "/api/kurv/legg-til",
      checkout: "/api/levering",
      order: "/api/bestilling",
    }),

    "GET /*": () => page({ title: "Valdres Røykeri", lang: "nb-NO", head: APP, css: "" }),
  }),
};
