// A one-page Mantine shop: a product opens in a modal, and the basket is a stepper.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "text=View",
    "label:has-text('Loose leaf')",
    "text=Add to basket",
    "text=Next: delivery",
    see("[name=suburb]"),
  ],
  products: catalog(
    { cederberg: ["Cederberg Rooibos", 85], honeybush: ["Wild Honeybush", 95], buchu: ["Buchu Blend", 110] },
    { options: { format: ["Tea bags", "Loose leaf"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/teas",
      cart: "/api/basket",
      add: "/api/basket",
      checkout: "/api/delivery-options",
      order: "/api/pay",
    }),
    "GET /": () => page({ title: "Fynbos Tea Room", lang: "en-ZA", head: APP }),
  }),
};
