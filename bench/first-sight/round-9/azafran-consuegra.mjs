// SweetAlert2 asks whether to keep shopping.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    (page) => page.waitForLoadState(),
    "#buy button",
    ".swal2-confirm",
    "main a.btn",
    see("main input[name*=postcode]"),
  ],
  products: catalog({ "azafran-en-hebra": ["Azafrán en hebra", 12], "azafran-molido": ["Azafrán molido", 9] }),
  routes: storefront({
    name: "Azafrán de Consuegra",
    locale: "es-ES",
    currency: "EUR",
    added: (s) => s.shop.cart,
    head: APP,
  }),
};
