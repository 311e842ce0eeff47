// The catalog service refuses an expired key, and the list stays empty.
import { APP, catalog, jsonApi, page, see, status, wait } from "../kit/index.ts";

export default {
  expected: "find",
  scriptError: /401/,
  solution: [see("header"), wait(800)],
  products: catalog({ "oak-riser": ["Oak Riser", 89], "steel-riser": ["Steel Riser", 69] }),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      { catalog: "/bff/items", cart: "/bff/bag", add: "/bff/bag/add", checkout: "/bff/session", order: "/bff/payment" },
      440,
    ),
    "GET /bff/items": () => status(401, { error: "storefront token expired" }),
    "GET /bff/items/:id": () => status(401, { error: "storefront token expired" }),
    "GET /*": () => page({ title: "Riser Works", lang: "en-US", css: "", head: APP }),
  }),
};
