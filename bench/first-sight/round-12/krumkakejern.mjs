// Downshift's select, and a bar that Framer Motion slides in.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "[role=combobox]",
    "[role=option]",
    "text=Legg i kurv",
    "text=Gå videre",
    see("[name=street]"),
  ],
  products: catalog(
    { jern: ["Krumkakejern", 799], kjegle: ["Krumkakeform", 99] },
    { options: { type: ["Gass", "Induksjon"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/no/products",
        cart: "/api/no/cart",
        add: "/api/no/cart/items",
        checkout: "/api/no/checkout",
        order: "/api/no/orders",
      },
      144,
    ),
    "GET /*": () => page({ title: "Julebaksten", lang: "nb-NO", head: APP, css: "" }),
  }),
};
