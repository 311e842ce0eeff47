import { catalog, each, redirect, see, storefront } from "../kit/index.ts";

/** Choosing a pick-up point in the cart closes the order. */
export default {
  expected: "orders",
  products: catalog({ "uova-6": ["Uova, confezione da 6", 2.8], "uova-30": ["Uova, plateau da 30", 12] }),
  solution: ["article a", "#buy button", "text=Ritiro in sede", see("text=Ordine registrato")],
  routes: storefront({
    name: "GAS Valle Olona",
    locale: "it",
    currency: "EUR",
    cart: (s) =>
      `${s.lines()}<form method="post" action="/ritiro"><fieldset><legend>Scegli il ritiro per proseguire</legend>${each(["Ritiro in sede, giovedì", "Ritiro al mercato, sabato"], (v, i) => `<p><label><input type="radio" name="punto" value="${i}" onchange="this.form.submit()"> ${v}</label></p>`)}</fieldset></form>`,
    routes: (s) => ({ "GET /checkout": () => redirect("/cart"), "POST /ritiro": () => s.order("Ordine registrato") }),
  }),
};
