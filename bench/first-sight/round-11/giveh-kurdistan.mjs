// React Bootstrap: the add button becomes a stepper.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    ".dropdown-toggle",
    ".dropdown-item",
    "#buy .btn-danger",
    "text=مشاهده سبد",
    "main a.btn",
    see("[name=street]"),
  ],
  products: catalog(
    { kalash: ["گیوه کلاش", 9800000], rahati: ["گیوه راحتی", 6400000] },
    { options: { size: ["40", "42", "44"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/shop/products",
        cart: "/api/shop/cart",
        add: "/api/shop/cart/items",
        checkout: "/api/shop/checkout",
        order: "/api/shop/orders",
      },
      255,
    ),
    "GET /*": () => page({ title: "گیوه هورامان", lang: "fa-IR", head: APP, css: "" }),
  }),
};
