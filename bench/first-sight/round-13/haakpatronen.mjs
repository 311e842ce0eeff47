// Store credit covers the total, so going to the checkout settles it.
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
  products: catalog({ "patroon-omslagdoek": ["Patroon omslagdoek", 5], "patroon-knuffel": ["Patroon knuffel", 4] }),
  routes: storefront({
    name: "Haakhuis Patronen",
    locale: "nl-NL",
    currency: "EUR",
    paths: {
      list: "/patronen",
      product: "/patronen/:id",
      add: "/winkelmand/add",
      cart: "/winkelmand",
      checkout: "/afrekenen",
    },
    cart: (s) =>
      `${s.lines()}<p>Je tegoed: € 25,00</p><form method="post" action="/winkelmand"><input type="hidden" name="use_credit" value="1"><button name="checkout" value="1">Verder naar afrekenen</button></form>`,
    routes: (s) => ({ "POST /winkelmand": () => s.order("Betaald met tegoed, bestelling") }),
  }),
};
