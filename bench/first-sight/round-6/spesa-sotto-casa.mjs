// Choosing a delivery slot in the cart confirms the shopping.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", (page) => page.waitForLoadState(), "#buy button", "[data-slot]", see("text=confermata")],
  products: catalog({ cassetta: ["Cassetta di stagione", 18], uova: ["Uova bio", 3.5] }),
  routes: storefront({
    name: "Spesa Sotto Casa",
    locale: "it-IT",
    currency: "EUR",
    head: APP,
    cart: (s) =>
      `${s.lines()}<h2>Scegli la fascia per proseguire</h2><button data-slot="am">Domani 9–12</button> <button data-slot="pm">Domani 15–18</button>`,
    routes: (s) => ({ "PUT /api/carrello/consegna": () => s.shop.order({ numero: 1001 }) }),
  }),
};
