// Vuetify's select and snackbar.
import { APP, catalog, jsonApi, page, see, wait } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    ".v-select",
    ".v-list-item",
    wait(700),
    "#buy button",
    ".v-snackbar .v-btn",
    "main a.btn",
    see("[name=street]"),
  ],
  products: catalog(
    { crpak: ["Črpák s uchom", 46], varecha: ["Varecha", 6] },
    { options: { drevo: ["Javor", "Slivka"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/eshop/products",
        cart: "/api/eshop/cart",
        add: "/api/eshop/cart/items",
        checkout: "/api/eshop/checkout",
        order: "/api/eshop/orders",
      },
      181,
    ),
    "GET /*": () => page({ title: "Liptovský rezbár", lang: "sk-SK", head: APP, css: "" }),
  }),
};
