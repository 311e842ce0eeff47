// A MUI single-page store with a select and a cart drawer.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".MuiCardActionArea-root",
    "[role=combobox]",
    "[role=option]",
    "text=Add to bag",
    ".MuiDrawer-root a",
    see("[name=street]"),
  ],
  products: catalog(
    { carbon: ["Carbon 16 Paddle", 129], glass: ["Glass 13 Paddle", 79] },
    { options: { grip: ["4.125 in", "4.25 in"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/bag",
      add: "/api/bag/items",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),

    "GET /*": () => page({ title: "Kitchen Line Paddles", lang: "en-US", head: APP }),
  }),
};
