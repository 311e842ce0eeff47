import { APP, catalog, page, pause, see, status } from "../kit/index.ts";

export default {
  expected: "checkout",
  products: catalog({ comb: ["Bamboo Wax Comb", 9], tin: ["Wax Tin with Scraper", 16] }),
  solution: ["main a", "button:has-text('Add to cart')", "button:has-text('Checkout')", see("[role=alert]")],
  routes: (shop) => ({
    "POST /api/checkout-sessions": () => pause(600).then(() => status(500, { error: "Expired API key provided" })),
    "GET /api/products": () => shop.products,
    "GET /api/cart": () => shop.cart,
    "POST /api/cart": ({ data }) => (shop.add(data.id) ? shop.cart : status(422, {})),
    "GET /*": () =>
      page({
        title: "Driftline",
        css: ".sheet{position:fixed;inset:0 0 0 auto;width:300px;padding:24px;background:#fff;box-shadow:0 0 0 100vw #0006}",
        head: APP,
      }),
  }),
};
