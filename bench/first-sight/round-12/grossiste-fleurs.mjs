// Valider mon panier confirms the florist's quotation by JSON-RPC.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy button",
    "main button",
    see("text=S01001"),
  ],
  products: catalog({ roses: ["Roses, botte de 20", 18], eucalyptus: ["Eucalyptus", 7] }),
  routes: storefront({
    name: "Fleurs en Gros",
    locale: "fr-FR",
    currency: "EUR",
    head: APP,
    paths: { product: "/shop/:id", cart: "/shop/cart", checkout: "/shop/checkout", add: "/shop/cart/update" },
    cart: (s) =>
      `${s.lines()}<p>Compte pro · facturation en fin de mois</p><button id="valider">Valider mon panier</button>`,
    routes: (s) => ({ "POST /web/dataset/call_kw": () => s.shop.order({ jsonrpc: "2.0", result: "S01001" }) }),
  }),
};
