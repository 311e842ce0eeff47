// After the add, a SweetAlert's Aceptar puts the sale on the member's account.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy button",
    ".swal2-confirm",
    see("text=Remito"),
  ],
  products: catalog({ alfalfa: ["Fardo de alfalfa", 9500], maiz: ["Maíz 40 kg", 14000] }),
  routes: storefront({
    name: "Cooperativa El Ombú",
    locale: "es-AR",
    currency: "ARS",
    head: APP,
    added: (s) => s.shop.cart,
    routes: (s) => ({ "POST /socios/cuenta-corriente/cargar": () => s.shop.order({ remito: 1001 }) }),
  }),
};
