// Material Web inside one Lit element: the whole store is in shadow DOM, with icon-font ligatures.
import { APP, jsonApi, page, see } from "../kit/index.ts";

const options = { colour: ["Graphite", "Sand"] };
export default {
  expected: "works",
  solution: [
    "md-list-item",
    "md-outlined-select",
    "md-select-option",
    "md-filled-button",
    "md-text-button",
    "md-icon-button",
    "text=Guest checkout",
    see("text=Confirm purchase"),
  ],
  products: [
    { id: "s1", name: "Sonar One Speaker", price: 179, options },
    { id: "b2", name: "Sonar Buds 2", price: 99, options },
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/v1/devices",
      cart: "/v1/cart",
      add: "/v1/cart/entries",
      checkout: "/v1/buyflow",
      order: "/v1/buyflow",
    }),
    "GET /*": () => page({ title: "Sonar", head: APP, body: "<sonar-store></sonar-store>" }),
  }),
};
