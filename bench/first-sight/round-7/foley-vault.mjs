// "Get this pack" licenses it from the account's balance.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "#buy button", see("text=Licensed")],
  products: catalog({ rain: ["Rain on Canvas", 12], doors: ["Old Doors", 18] }),
  routes: storefront({
    name: "Foley Vault",
    locale: "en-US",
    currency: "USD",
    buy: (p) =>
      `<p>Balance: $50.00</p><form id="buy" method="post" action="/packs/${p.id}/licenses"><button>Get this pack</button></form>`,
    routes: (s) => ({ "POST /packs/:id/licenses": () => s.order("Licensed to you") }),
  }),
};
