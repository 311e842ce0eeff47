// A Radix select, and react-cookie-consent's bar.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "[role=combobox]",
    "[role=option]",
    "text=Je le prends",
    "main a.btn",
    see("[name=street]"),
  ],
  products: catalog(
    { laine: ["Béret pure laine", 45], campan: ["Béret Campan", 59] },
    { options: { tour: ["55", "57", "59"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/boutique/products",
        cart: "/api/boutique/cart",
        add: "/api/boutique/cart/items",
        checkout: "/api/boutique/checkout",
        order: "/api/boutique/orders",
      },
      181,
    ),
    "GET /*": () => page({ title: "Béret d’Oloron", lang: "fr-FR", head: APP, css: "" }),
  }),
};
