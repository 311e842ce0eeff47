import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { waffle: ["Waffle Throw", 120], stonewashed: ["Stonewashed Coverlet", 190], fringed: ["Fringed Blanket", 140] },
    { options: { color: ["Ivory", "Sienna", "Olive"] } },
  ),
  solution: [
    "#rcc-decline-button",
    ".tile",
    "[aria-label=Sienna]",
    "text=Add to bag",
    "text=Continue to checkout",
    see("[name=email]"),
  ],
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/products",
        cart: "/api/cart",
        add: "/api/cart/lines",
        checkout: "/api/checkout",
        order: "/api/orders",
      },
      327,
    ),
    "GET /*": () => page({ title: "Solano", lang: "en-US", head: APP, css: "" }),
  }),
};
