import { APP, catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ trio: ["Microfibre Cloth Trio", 12], spray: ["Lens Spray", 9] }),
  solution: ["h3", "#buy button", "text=Proceed to checkout", "text=No thanks, continue", see("text=Order confirmed")],
  routes: storefront({
    name: "Brightside Optics",
    locale: "en-US",
    currency: "USD",
    head: APP,
    cart: (site) => `${site.lines()}<button id="next">Proceed to checkout</button>`,
    routes: (site) => ({
      "GET /checkout": () => redirect("/cart"),
      "POST /funnel/next": () => site.shop.order({ number: 1001 }),
    }),
  }),
};
