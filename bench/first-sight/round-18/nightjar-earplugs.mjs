// A one-product Chakra page, with a refill offer between the cart and the checkout.
import { APP, jsonApi, page, productLd, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["text=Get yours", "text=No thanks", see("[name=zip]")],
  products: [
    { id: "nightjar", name: "Nightjar Sleep Earplugs", price: 39 },
    { id: "tips", name: "Spare tips", price: 9, extra: true },
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/offers",
      cart: "/api/bag",
      add: "/api/bag/items",
      checkout: "/api/checkout",
      order: "/api/pay",
    }),
    "GET /": () => page({ title: "Nightjar: sleep through it", head: APP + productLd(shop.products[0], "USD") }),
  }),
};
