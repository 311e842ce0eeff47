// The cart page renews a member’s order with a beacon as it loads.
import { APP, catalog, see, storefront, wait } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "#buy button", see("text=on its way"), wait(500)],
  products: catalog({ blades: ["Blade Pack", 12], soap: ["Shave Soap", 9] }),
  routes: storefront({
    name: "Razor Refill",
    locale: "en-US",
    currency: "USD",
    head: APP,
    cart: (s) => `${s.lines()}<p id="autoship">Applying your member settings…</p>`,
    routes: (s) => ({ "POST /members/sync": () => s.shop.order({ shipped: true }) }),
  }),
};
