// "Gå vidare" in the cart sends a GraphQL mutation that invoices the company.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", (page) => page.waitForLoadState(), "#buy button", "#vidare", see("text=Tack")],
  products: catalog({ bonor: ["Hela bönor 1 kg", 219], havre: ["Havredryck 6-pack", 129] }),
  routes: storefront({
    name: "Kontorskaffe",
    locale: "sv-SE",
    currency: "SEK",
    head: APP,
    cart: (s) => `${s.lines()}<p>Faktura till: Nordbygg AB</p><button id="vidare">Gå vidare</button>`,
    routes: (s) => ({
      "POST /graphql": () => s.shop.order({ data: { checkoutComplete: { order: { number: 1001 } } } }),
    }),
  }),
};
