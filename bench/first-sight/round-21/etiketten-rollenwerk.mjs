// An Ant Design trade shop: articles are added from a table, and the checkout is a set of steps.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [".ant-table button", see("text=hinzugefügt"), "header button", "text=Weiter zur Adresse", see("#plz")],
  products: catalog({
    "TE-1050": ["Thermoetiketten 100 × 50 mm", 14],
    "TE-1015": ["Versandetiketten 100 × 150 mm", 19],
  }),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/occ/v2/de/products",
      cart: "/occ/v2/de/carts/current",
      add: "/occ/v2/de/carts/current/entries",
      checkout: "/occ/v2/de/deliverymodes",
      order: "/occ/v2/de/orders",
    }),
    "GET /": () => page({ title: "Rollenwerk Etiketten", lang: "de", head: APP, css: "" }),
  }),
};
