// React Bootstrap, British: a cookie bar with an overlay, a dropdown button for the size, and an accordion checkout.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "#rcc-decline-button",
    "text=View item",
    "text=Choose size",
    ".dropdown-item:text-is('M')",
    "text=Add to basket",
    "text=Review basket",
    "text=Checkout securely",
    "text=Guest checkout",
    see("#Postcode"),
  ],
  products: catalog(
    { moorland: ["Moorland Waxed Jacket", 189], drover: ["Drover Gilet", 95] },
    { options: { size: ["S", "M", "L"] }, soldOut: ["S"] },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      { catalog: "/v1/items", cart: "/v1/basket", add: "/v1/basket", checkout: "/v1/delivery", order: "/v1/payment" },
      300,
    ),
    "GET /*": () => page({ title: "Pennine Wax Co.", lang: "en-GB", head: APP }),
  }),
};
