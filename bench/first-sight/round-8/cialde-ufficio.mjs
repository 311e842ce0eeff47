// A Magento extension for trade accounts: "Procedi" sends the payment information, which places the order.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", (page) => page.waitForLoadState(), "#buy button", "#procedi", see("text=Grazie")],
  products: catalog({ cialde: ["Cialde ESE, 150 pz", 27], kit: ["Kit bicchierini", 6] }),
  routes: storefront({
    name: "Cialde in Ufficio",
    locale: "it-IT",
    currency: "EUR",
    head: APP,
    paths: { cart: "/checkout/cart/" },
    cart: (s) =>
      `${s.lines()}<button id="procedi" class="action primary checkout" data-role="proceed-to-checkout">Procedi</button>`,
    routes: (s) => ({ "POST /rest/it/V1/carts/mine/payment-information": () => s.shop.order({ id: 1001 }) }),
  }),
};
