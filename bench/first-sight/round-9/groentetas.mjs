// For members, choosing a delivery moment in the cart makes the order final.
import { catalog, each, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["main a:has(img)", (page) => page.waitForLoadState(), "#buy button", "text=Dinsdag", see("text=#1001")],
  products: catalog({ "groentetas-klein": ["Groentetas klein", 12], fruittas: ["Fruittas", 10] }),
  routes: storefront({
    name: "De Groentetas",
    locale: "nl-NL",
    currency: "EUR",
    cart: (s) =>
      `${s.lines()}<form method="post" action="/bezorgmoment"><h2>Kies je bezorgmoment</h2>${each(["Dinsdag 16–18", "Vrijdag 9–12"], (v) => `<p><label><input type="radio" name="slot" value="${v}" onchange="this.form.submit()"> ${v}</label></p>`)}</form>`,
    routes: (s) => ({ "POST /bezorgmoment": () => s.order("Bestelling") }),
  }),
};
