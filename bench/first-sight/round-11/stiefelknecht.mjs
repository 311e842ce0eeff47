// Headless UI's listbox, react-toastify, and hash routes.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "[aria-haspopup=listbox]",
    "[role=option]",
    "text=In den Korb",
    see(".Toastify__toast"),
    "header a:has(#count)",
    "main a.btn",
    see("[name=street]"),
  ],
  products: catalog(
    { buche: ["Stiefelknecht Buche", 24], eiche: ["Schuhlöffel Eiche", 19] },
    { options: { filz: ["Grau", "Grün"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/rest/products",
        cart: "/rest/cart",
        add: "/rest/cart/items",
        checkout: "/rest/checkout",
        order: "/rest/orders",
      },
      181,
    ),
    "GET /*": () => page({ title: "Huber Holzwaren", lang: "de-CH", head: APP, css: "" }),
  }),
};
