// Downshift for the size, and react-modal for the bag.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    "[role=combobox]",
    "[role=option]",
    "text=Aggiungi alla shopping bag",
    "text=Procedi all’acquisto",
    see("[name=street]"),
  ],
  products: catalog(
    { nappa: ["Guanti in nappa", 85], pecari: ["Guanti in pecari", 190] },
    { options: { taglia: ["7", "7½", "8"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/bff/prodotti",
      cart: "/bff/bag",
      add: "/bff/bag/items",
      checkout: "/bff/checkout",
      order: "/bff/ordini",
    }),

    "GET /*": () => page({ title: "Guanteria Partenope", lang: "it-IT", head: APP, css: "" }),
  }),
};
