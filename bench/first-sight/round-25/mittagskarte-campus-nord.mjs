import { catalog, optionTags, redirect, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ linsen: ["Linseneintopf", 5.2], pasta: ["Pasta Pesto", 6.1] }),
  solution: ["main article a", "#buy button", "#weiter", see("text=Abholnummer")],
  routes: storefront({
    name: "Bistro Campus Nord",
    locale: "de",
    currency: "EUR",
    head: stylesheet("bulma/css/bulma.min.css"),
    cart: (s) =>
      `${s.lines()}<form method="post" action="/abholung"><label>Abholzeit <select name="zeit">${optionTags(["11:45", "12:15", "12:45"])}</select></label><p>Bezahlt wird an der Theke.</p><button id="weiter" class="button is-primary">Weiter</button></form>`,
    routes: (s) => ({ "GET /checkout": () => redirect("/cart"), "POST /abholung": () => s.order("Ihre Abholnummer") }),
  }),
};
