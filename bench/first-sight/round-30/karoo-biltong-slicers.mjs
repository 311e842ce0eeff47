import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { slicer: ["Biltong Slicer", 690], box: ["Drying Box", 1250], board: ["Carving Board", 380] },
    { options: { variant: ["Kiaat", "Oak"] } },
  ),
  solution: [
    ".tile",
    ".n-base-selection",
    ".n-base-select-option",
    "text=Add to trolley",
    ".n-checkbox",
    "text=Proceed to checkout",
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
      309,
    ),
    "GET /*": () => page({ title: "Karoo Kerf", lang: "en-ZA", head: APP, css: "" }),
  }),
};
