// A trade shop on Ant Design: an article table, and discs that are sold in tens.
import { APP, catalog, jsonApi, page, see, status } from "../kit/index.ts";

export default {
  expected: "works",
  minimumQuantity: 10,
  solution: [".ant-table a", "text=In den Warenkorb", ".ant-drawer button:has-text('Weiter zur Kasse')", see("#firma")],
  products: catalog({ "FS-125-40": ["Fächerscheibe 125 mm, K40", 2.4], "TS-230": ["Trennscheibe 230 mm", 1.9] }),
  routes: (shop) => ({
    "POST /rest/positionen": ({ data }) =>
      data.menge >= 10 && shop.add(data.artikel, {}, data.menge)
        ? shop.cart
        : status(422, { fehler: "Mindestmenge 10" }),
    ...jsonApi(shop, {
      catalog: "/rest/artikel",
      cart: "/rest/korb",
      add: "/rest/korb",
      checkout: "/rest/kasse",
      order: "/rest/auftrag",
    }),
    "GET /": () => page({ title: "Schleifmittel-Kontor", lang: "de", head: APP }),
  }),
};
