// Naive UI: a select and a modal.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    ".n-select",
    ".n-base-select-option",
    "#add",
    "#ok",
    "#next",
    see("main input[name*=postcode]"),
  ],
  products: catalog(
    { 1082: ["小判弁当箱", 9900], 1083: ["おひつ", 27500] },
    { options: { finish: ["白木", "漆塗り"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/products",
        cart: "/api/cart",
        add: "/api/cart/items",
        checkout: "/api/checkout",
        order: "/api/orders",
      },
      440,
    ),
    "GET /*": () => page({ title: "大館曲げわっぱ", lang: "ja-JP", css: "", head: APP }),
  }),
};
