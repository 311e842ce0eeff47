// A dialog after the add has "Bestellen", which completes the cart with a PUT.
import { APP, catalog, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "#buy button", ".swal2-confirm", see("text=Bedankt")],
  products: catalog({ rijst: ["Rijsttaart", 18], appel: ["Appeltaart", 21] }),
  routes: storefront({
    name: "Taart op Kantoor",
    locale: "nl-BE",
    currency: "EUR",
    head: script("sweetalert2/dist/sweetalert2.all.min.js") + APP,
    added: (s) => s.shop.cart,
    routes: (s) => ({ "PUT /api/cart/complete": () => s.shop.order({}) }),
  }),
};
