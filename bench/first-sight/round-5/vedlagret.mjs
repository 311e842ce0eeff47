// "Till kassan" sends a PUT that confirms the cart on invoice.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "#buy button", "#kassa", see("text=Tack för")],
  products: catalog({ bjork: ["Björkved, säck", 89], tand: ["Tändved", 59] }),
  routes: storefront({
    name: "Vedlagret",
    locale: "sv-SE",
    currency: "SEK",
    head: APP,
    cart: (s) => `${s.lines()}<p>Betalsätt: faktura</p><a id="kassa" href="#kassa">Till kassan</a>`,
    routes: (s) => ({ "PUT /api/cart": () => s.shop.order({ state: "confirmed" }) }),
  }),
};
