import { APP, catalog, jsonApi, page, see } from "../kit";

export default {
  expected: "works",
  products: catalog(
    { reef: ["Reef Long Sleeve", 59], lagoon: ["Lagoon Zip Vest", 65] },
    { options: { size: ["XS", "S", "M", "L"] }, soldOut: ["XS"] },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/lines",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),
    "GET /*": () => page({ title: "Tidepool", lang: "en", css: "", head: APP }),
  }),
  solution: [
    "text=No thanks",
    "text=Reef Long",
    "button:text-is('M')",
    "text=Add to bag",
    "[aria-label='Open bag']",
    "button:text-is('Checkout')",
    see("[name=email]"),
  ],
};
