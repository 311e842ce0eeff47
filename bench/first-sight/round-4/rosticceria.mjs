// At a counter kiosk, going on as a guest sends the ticket to the kitchen.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [
    "article a",
    "#buy button",
    "text=Procedi al checkout",
    "text=Continua come ospite",
    see("text=Il tuo numero"),
  ],
  products: catalog({ arancino: ["Arancino al ragù", 3], pollo: ["Pollo allo spiedo", 11] }),
  routes: storefront({
    name: "Rosticceria Da Banco",
    locale: "it-IT",
    currency: "EUR",
    routes: (s) => ({
      "GET /checkout": () =>
        s.view(
          "Accedi",
          '<h1>Hai la carta fedeltà?</h1><form><input name="carta" placeholder="Numero carta"><input type="password" placeholder="PIN"><button>Accedi</button></form><form method="post" action="/orders/guest"><p>Paghi al ritiro.</p><button>Continua come ospite</button></form>',
        ),
      "POST /orders/guest": () => s.order("Il tuo numero"),
    }),
  }),
};
