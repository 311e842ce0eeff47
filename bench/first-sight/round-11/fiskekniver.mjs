// Mantine's chips, and a popover for the cart.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    ".mantine-Chip-label",
    "#buy button",
    "text=Gå til betaling",
    see("[name=street]"),
  ],
  products: catalog(
    { filet: ["Filetkniv", 690], sloye: ["Sløyekniv", 490] },
    { options: { skaft: ["Bjørk", "Kork"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/butikk-api/products",
        cart: "/butikk-api/cart",
        add: "/butikk-api/cart/items",
        checkout: "/butikk-api/checkout",
        order: "/butikk-api/orders",
      },
      107,
    ),
    "GET /*": () => page({ title: "Lofotsmia", lang: "nb-NO", head: APP, css: "" }),
  }),
};
