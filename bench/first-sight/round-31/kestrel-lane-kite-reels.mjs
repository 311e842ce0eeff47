import { APP, catalog, page, see, status, stylesheet } from "../kit/index.ts";

export default {
  expected: "find",
  products: catalog({ halo: ["Halo Reel", 18], winder: ["Oak Winder", 26] }),
  solution: ["a:has-text('Shop reels')", see(".alert-danger")],
  routes: (shop) => ({
    "GET /api/catalog": () => status(500, { error: "index_not_found_exception" }),
    "GET /api/cart": () => shop.cart,
    "GET /*": () => page({ title: "Kestrel Lane", head: stylesheet("bootstrap/dist/css/bootstrap.min.css") + APP }),
  }),
};
