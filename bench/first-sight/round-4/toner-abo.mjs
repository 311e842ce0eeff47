// For a known customer, "Zur Kasse" books the cart on account.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "#buy button", "text=Zur Kasse", see("text=Vielen Dank")],
  products: catalog({ schwarz: ["Toner schwarz", 59], trommel: ["Bildtrommel", 89] }),
  routes: storefront({
    name: "Tonerdienst Süd",
    locale: "de-DE",
    currency: "EUR",
    cart: (s) =>
      `${s.lines()}<p>Kundennummer 20418 · Kauf auf Rechnung</p><form method="post" action="/auftrag/anlegen"><button>Zur Kasse</button></form>`,
    routes: (s) => ({ "POST /auftrag/anlegen": () => s.order("Vielen Dank") }),
  }),
};
