import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { moss: ["Moss PBT Keycap Set", 79], ember: ["Ember PBT Keycap Set", 85], puller: ["Dusk Novelty Kit", 32] },
    { options: { layout: ["ANSI", "ISO"] } },
  ),
  solution: [
    "text=Quick view",
    "label:has-text('ISO')",
    "text=Add to cart",
    "text=Go to checkout",
    "text=Continue as guest",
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
      330,
    ),
    "GET /*": () => page({ title: "Quillon Keycaps", lang: "en", head: APP, css: "" }),
  }),
};
