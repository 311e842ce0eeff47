// The cart's next step books the order to the signed-in cost centre.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [
    "main a:has(img)",
    see(".summary"),
    (page) => page.waitForLoadState(),
    "#buy button",
    "main form button",
    see("text=#1001"),
  ],
  products: catalog({ "spiralbohrer-satz": ["Spiralbohrer Satz", 24], schutzbrille: ["Schutzbrille", 8] }),
  routes: storefront({
    name: "Betriebsmittel Portal",
    locale: "de-DE",
    currency: "EUR",
    paths: {
      list: "/katalog",
      product: "/artikel/:id",
      add: "/warenkorb/position",
      cart: "/warenkorb",
      checkout: "/warenkorb/pruefen",
    },
    cart: (s) =>
      `${s.lines()}<form method="post" action="/warenkorb/uebergeben"><input type="hidden" name="kostenstelle" value="4410"><p>Kostenstelle 4410, Halle 2</p><button>Weiter</button></form>`,
    routes: (s) => ({ "POST /warenkorb/uebergeben": () => s.order("Auftrag angelegt") }),
  }),
};
