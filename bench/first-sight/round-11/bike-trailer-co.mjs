// MUI's select and drawer.
import { APP, catalog, jsonApi, page, see, wait } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "[role=combobox]",
    "[role=option]",
    wait(700),
    "#buy button",
    ".MuiDrawer-root button",
    see("[name=street]"),
  ],
  products: catalog(
    { cargo: ["Cargo Trailer", 349], dog: ["Dog Trailer", 429] },
    { options: { wheel: ["16 in", "20 in"] } },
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
      255,
    ),
    "GET /*": () => page({ title: "Hitch Trailers", lang: "en-CA", head: APP, css: "" }),
  }),
};
