// "Doorgaan" in the dialog after the add places the order.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "#buy button", ".swal2-confirm", see("text=Bedankt")],
  products: catalog({ mand: ["Fruitmand", 26], noten: ["Notenmix", 14] }),
  routes: storefront({
    name: "Kantoorfruit",
    locale: "nl-BE",
    currency: "EUR",
    head: APP,
    added: (s) => s.shop.cart,
    routes: (s) => ({ "POST /api/mand/afronden": () => s.shop.order({ nummer: 1001 }) }),
  }),
};
