import { catalog, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  products: catalog({ andrika: ["Τσαρούχια ανδρικά", 95], paidika: ["Τσαρούχια παιδικά", 58] }),
  solution: ["article a", "#buy button", see("text=marked as crashed")],
  routes: storefront({
    name: "Τσαρουχάδικο Ιωαννίνων",
    locale: "el-GR",
    currency: "EUR",
    routes: ({ shop }) => ({
      "POST /cart/add": ({ data }) =>
        shop.dropAdd(
          data.id,
          status(
            500,
            "<b>Fatal error</b>: Uncaught Exception: Table './shop/oc_cart' is marked as crashed and should be repaired",
          ),
        ),
    }),
  }),
};
