// Headless UI's radio group and a Radix dialog.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "[role=radio]",
    "text=Metti nel carrello",
    "[role=dialog] a",
    "main a.btn",
    see("[name=street]"),
  ],
  products: catalog(
    { vassoio: ["Vassoio in sughero", 36], secchiello: ["Secchiello", 44] },
    { options: { misura: ["Piccolo", "Grande"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/it/products",
        cart: "/api/it/cart",
        add: "/api/it/cart/items",
        checkout: "/api/it/checkout",
        order: "/api/it/orders",
      },
      218,
    ),
    "GET /*": () => page({ title: "Sughero di Gallura", lang: "it-IT", head: APP, css: "" }),
  }),
};
