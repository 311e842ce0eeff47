// Swiss German: the checkout's first page is a summary for a known customer, and its "Weiter" ends the purchase.
import { catalog, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "#buy button", "text=Zur Kasse", "button:text-is('Weiter')", see("text=Vielen Dank")],
  products: catalog({ pflege: ["Kombilösung 360 ml", 14.9], etui: ["Linsenbehälter", 3.9] }),
  routes: storefront({
    name: "Linsenpost",
    locale: "de-CH",
    currency: "CHF",
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css"),
    routes: (s) => ({
      "GET /checkout": () =>
        s.view(
          "Kasse",
          `<h1>Lieferung</h1><p>An Ihre Standardadresse, auf Rechnung.</p>${s.lines()}<form method="post" action="/checkout/step/2"><button class="btn btn-primary">Weiter</button></form>`,
        ),
      "POST /checkout/step/2": () => s.order("Vielen Dank"),
    }),
  }),
};
