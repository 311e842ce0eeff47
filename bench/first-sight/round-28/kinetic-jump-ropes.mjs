import { APP, catalog, jsonApi, page, see } from "../kit";

export default {
  expected: "works",
  products: catalog(
    { sprint: ["Sprint Speed Rope", 28], anchor: ["Anchor Weighted Rope", 46] },
    { options: { length: ["8 ft", "9 ft", "10 ft"] }, soldOut: ["8 ft"] },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/lines",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),
    "GET /*": () => page({ title: "Kinetic Ropes", lang: "en", css: "", head: APP }),
  }),
  solution: [
    "text=Sprint Speed",
    "[role=combobox]",
    "li:text('9 ft')",
    "text=Add to cart",
    "text=Secure checkout",
    see("[name=email]"),
  ],
};
