import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { orrery: ["Brass Desk Orrery", 240], tellurion: ["Tellurion Kit", 120], moon: ["Relief Moon Globe", 85] },
    { options: { base: ["Walnut", "Slate"] } },
  ),
  solution: [
    "text=Brass Desk Orrery",
    "md-outlined-select",
    "md-select-option:has-text('Slate')",
    "text=Add to cart",
    "md-filled-button:has-text('Checkout')",
    see("md-outlined-text-field"),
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
      357,
    ),
    "GET /*": () => page({ title: "Orbit Objects", lang: "en", head: APP, css: "" }),
  }),
};
