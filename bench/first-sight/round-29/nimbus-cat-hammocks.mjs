import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: [
    { id: "fleece", name: "Spare fleece cover", price: 12, extra: true },
    ...catalog({
      window: ["Window Perch Hammock", 44],
      radiator: ["Radiator Nest", 36],
      tower: ["Two-Tier Hammock", 92],
    }),
  ],
  solution: [
    "text=Window Perch Hammock",
    "text=Add to bag",
    "text=No thanks",
    "a:has-text('Checkout')",
    see("[name=address]"),
  ],
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/products",
        cart: "/api/cart",
        add: "/api/cart/items",
        checkout: "/api/checkout",
        order: "/api/orders",
      },
      321,
    ),
    "GET /*": () => page({ title: "Nimbus Pet", lang: "en", head: APP, css: "" }),
  }),
};
