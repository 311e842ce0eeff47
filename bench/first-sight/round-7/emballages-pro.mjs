// An Odoo shop with a module that skips payment: "Valider" confirms the sale over JSON-RPC.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", (page) => page.waitForLoadState(), "#buy button", "#valider", see("text=S01001")],
  products: catalog({ carton: ["Carton double cannelure", 2.1], ruban: ["Ruban adhésif", 1.8] }),
  routes: storefront({
    name: "Emballages Pro",
    locale: "fr-BE",
    currency: "EUR",
    head: APP,
    paths: { cart: "/shop/cart", add: "/shop/cart/update" },
    cart: (s) => `${s.lines()}<a id="valider" role="button" class="btn btn-primary" href="#">Valider ›</a>`,
    routes: (s) => ({ "POST /web/dataset/call_kw": () => s.shop.order({ jsonrpc: "2.0", result: "S01001" }) }),
  }),
};
