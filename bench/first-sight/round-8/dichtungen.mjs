// An Ant Design table with an add in each row, a drawer, and the checkout in a modal.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["td button", "button:has-text('Warenkorb (1)')", "text=Zur Bestellung", see("[name=street]")],
  products: catalog({ oring: ["O-Ring-Satz NBR", 14.5], flach: ["Flachdichtung DN50", 3.2] }),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/artikel",
      cart: "/api/warenkorb",
      add: "/api/warenkorb/position",
      checkout: "/api/bestellung/entwurf",
      order: "/api/bestellung",
    }),

    "GET /*": () => page({ title: "Dichtungen Direkt", lang: "de-CH", head: APP, css: "" }),
  }),
};
