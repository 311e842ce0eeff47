import { APP, catalog, page, see } from "../kit/index.ts";

/** The catalog's API changed shape, so the app crashes as it draws the list. */
export default {
  expected: "find",
  products: catalog({ opal: ["Opal Globe Pendant", 139] }),
  scriptError: /is not a function/,
  solution: [see("text=Unexpected Application Error")],
  routes: (shop) => ({
    "GET /api/products": () => ({ items: shop.products, nextCursor: null }),
    "GET /*": () => page({ title: "Lumen Loft", head: APP, css: "" }),
  }),
};
