// MUI single-page app: cards that are not links, a select in a portal, toggle buttons, a drawer for a cart.
import { APP, jsonApi, page, see } from "../kit/index.ts";

const options = { colour: ["Moss", "Slate"], size: ["XS", "S", "M", "L"] };
export default {
  expected: "works",
  solution: [
    "text=Explore the range",
    "text=Cairn Rain Shell",
    "text=Moss",
    "role=combobox",
    "[data-value=M]",
    "text=Add to bag",
    see("text=Nice choice"),
    '[aria-label="open bag"]',
    "text=Secure checkout",
    see("text=Where is it going"),
  ],
  products: [
    { id: "8812", name: "Cairn Rain Shell", price: 189, options, soldOut: ["XS"] },
    { id: "8840", name: "Talus Fleece", price: 96, options, soldOut: ["Moss"] },
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/v2/items",
      cart: "/api/v2/bag",
      add: "/api/v2/bag/lines",
      checkout: "/api/v2/session",
      order: "/api/v2/session",
    }),
    "GET /*": () => page({ title: "Ridgeline Outfitters", head: APP }),
  }),
};
