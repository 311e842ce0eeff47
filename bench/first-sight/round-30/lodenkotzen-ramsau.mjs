import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { kotze: ["Lodenkotze", 289], janker: ["Walkjanker", 249], weste: ["Lodenweste", 149] },
    { options: { size: ["48", "50", "52"] } },
  ),
  solution: [
    ".tile",
    "label:text-is('50'), label:has(span:text-is('50'))",
    "text=In die Einkaufstasche",
    "text=Weiter zur Kasse",
    "text=Als Gast fortfahren",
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
      282,
    ),
    "GET /*": () => page({ title: "Loden Ramsau", lang: "de-AT", head: APP, css: "" }),
  }),
};
