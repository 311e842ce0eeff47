// A react-modal offer on arrival, and a Radix dropdown for the cart.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "text=I’ll pay full price",
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy button",
    see("header :text('(1)')"),
    "header button",
    "[role=menuitem]:has-text('Checkout')",
    see("[name=street]"),
  ],
  products: catalog({ french: ["French Pin", 38], shaker: ["Shaker Pin", 46] }),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/commerce/products",
        cart: "/api/commerce/cart",
        add: "/api/commerce/cart/items",
        checkout: "/api/commerce/checkout",
        order: "/api/commerce/orders",
      },
      218,
    ),
    "POST /api/subscribe": () => shop.sent("newsletter", {}),
    "GET /*": () => page({ title: "Vermont Pin Co.", lang: "en-US", head: APP, css: "" }),
  }),
};
