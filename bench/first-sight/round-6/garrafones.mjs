// A WordPress snippet turns the cart's "Continuar" into a cash order through admin-ajax.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", (page) => page.waitForLoadState(), "#buy button", ".checkout-button", see("text=en camino")],
  products: catalog({ garrafon: ["Garrafón 20 L", 48], hielo: ["Bolsa de hielo", 35] }),
  routes: storefront({
    name: "Agua La Noria",
    locale: "es-MX",
    currency: "MXN",
    head: APP,
    cart: (s) => `${s.lines()}<a href="#" class="checkout-button button alt">Continuar</a>`,
    routes: (s) => ({ "POST /wp-admin/admin-ajax.php": () => s.shop.order({ success: true }) }),
  }),
};
