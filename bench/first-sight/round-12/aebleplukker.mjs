// The checkout's API times out, and its page stays empty.
import { APP, catalog, jsonApi, page, status, wait } from "../kit/index.ts";

export default {
  expected: "checkout",
  scriptError: /status 504/,
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy button",
    "main a.btn",
    wait(1500),
    (page) => page.locator("main form").waitFor({ state: "detached" }),
  ],
  products: catalog({ plukker: ["Æbleplukker", 179], kasse: ["Æblekasse", 129] }),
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
      144,
    ),
    "GET /api/checkout": () => status(504, "<h1>504 Gateway Time-out</h1>"),
    "GET /*": () => page({ title: "Frugthaven", lang: "da-DK", head: APP, css: "" }),
  }),
};
