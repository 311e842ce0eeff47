// React Aria's select and modal.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    ".react-aria-Select button",
    "[role=option]",
    "text=Ajouter au sac",
    "[role=dialog] button",
    see("[name=street]"),
  ],
  products: catalog(
    { chapka: ["Chapka doublée", 89], mitaines: ["Mitaines", 59] },
    { options: { taille: ["P", "M", "G"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/fr/products",
        cart: "/api/fr/cart",
        add: "/api/fr/cart/items",
        checkout: "/api/fr/checkout",
        order: "/api/fr/orders",
      },
      218,
    ),
    "GET /*": () => page({ title: "Grand Froid", lang: "fr-CA", head: APP, css: "" }),
  }),
};
