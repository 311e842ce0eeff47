// The add's answer is a 500, and the button spins for good.
import { APP, catalog, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: ["article a", (page) => page.waitForLoadState(), "#buy button", see("text=Ajout en cours")],
  products: catalog({ laurier: ["Savon 40 % laurier", 9], liquide: ["Savon liquide", 12] }),
  routes: storefront({
    name: "Comptoir d’Alep",
    locale: "fr-FR",
    currency: "EUR",
    head: APP,
    routes: (s) => ({ "POST /cart/add": ({ data }) => s.shop.dropAdd(data.id, status(500, { hasError: true })) }),
  }),
};
