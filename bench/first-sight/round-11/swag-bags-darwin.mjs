// react-select, and a Vaul sheet opened from an icon.
import { APP, catalog, jsonApi, page, see, wait } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    ".colour__control",
    ".colour__option",
    "#buy button",
    see("header :text('1')"),
    "header button",
    wait(700),
    "[data-vaul-drawer] button",
    see("[name=street]"),
  ],
  products: catalog(
    { duffle: ["Canvas Duffle", 159], roll: ["Tool Roll", 69] },
    { options: { colour: ["Khaki", "Navy"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/storefront/products",
        cart: "/storefront/cart",
        add: "/storefront/cart/items",
        checkout: "/storefront/checkout",
        order: "/storefront/orders",
      },
      292,
    ),
    "GET /*": () => page({ title: "Top End Canvas", lang: "en-AU", head: APP, css: "" }),
  }),
};
