// PrimeVue's select and drawer.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    ".p-select",
    ".p-select-option",
    "#buy button",
    ".p-drawer-content button",
    see("[name=street]"),
  ],
  products: catalog(
    { korbacik: ["Korbáčiky", 4.2], parenica: ["Parenica", 2.9] },
    { options: { druh: ["Údený", "Neúdený"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/sk/products",
        cart: "/api/sk/cart",
        add: "/api/sk/cart/items",
        checkout: "/api/sk/checkout",
        order: "/api/sk/orders",
      },
      292,
    ),
    "GET /*": () => page({ title: "Syry zo Zázrivej", lang: "sk-SK", head: APP, css: "" }),
  }),
};
