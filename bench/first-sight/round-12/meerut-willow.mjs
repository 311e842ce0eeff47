// Naive UI's select; the add button turns into "Go to bag".
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    ".n-select",
    ".n-base-select-option",
    "#buy button",
    "text=Go to bag",
    "main .n-button",
    see("[name=street]"),
  ],
  products: catalog(
    { kashmir: ["Kashmir Willow Bat", 2499], english: ["English Willow Bat", 8999] },
    { options: { size: ["Harrow", "Short Handle"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/gateway/products",
        cart: "/gateway/cart",
        add: "/gateway/cart/items",
        checkout: "/gateway/checkout",
        order: "/gateway/orders",
      },
      181,
    ),
    "GET /*": () => page({ title: "Meerut Willow", lang: "en-IN", head: APP, css: "" }),
  }),
};
