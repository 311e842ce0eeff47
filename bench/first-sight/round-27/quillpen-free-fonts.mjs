import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ copper: ["Copper Script", 0], ledger: ["Ledger Mono", 0], folio: ["Folio Serif", 0] }),
  solution: ["article a", "#buy button", "main form button", see("text=#1001")],
  routes: storefront({
    name: "Quillpen Type",
    locale: "en-GB",
    currency: "GBP",
    words: { add: "Add to basket", cart: "Basket" },
    cart: (site) =>
      `${site.lines()}<form method="post" action="/checkout/start"><button>Continue to checkout</button></form>`,
    routes: (site) => ({
      "POST /checkout/start": () => (site.shop.total === 0 ? site.order("Order complete") : redirect("/checkout")),
      "GET /checkout": () => redirect("/cart"),
    }),
  }),
};
