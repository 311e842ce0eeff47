// Choosing a collection time in the basket places the order.
import { catalog, each, picture, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".backware a", "#buy button", "label:has-text('07:30')", see("text=Abholnummer")],
  products: catalog({ butterbrezn: ["Butterbrezn", 2.2], seele: ["Allgäuer Seele", 1.9] }),
  routes: storefront({
    name: "Bäckerei Hörmann",
    locale: "de-DE",
    currency: "EUR",
    paths: { list: "/theke", product: "/theke/:id", cart: "/tuete" },
    head: script("htmx.org/dist/htmx.min.js"),
    card: (p, s) =>
      `<div class="backware"><a href="${s.link(p)}">${picture(p, 160)}${p.name}</a> ${s.price(p.price)}</div>`,
    cart: (s) =>
      `${s.lines()}<form hx-post="/tuete/zeit" hx-trigger="change" hx-swap="outerHTML"><fieldset><legend>Abholzeit wählen</legend>${each(["07:00", "07:30", "08:00"], (t) => `<label><input type="radio" name="zeit" value="${t}" required> ${t} Uhr</label> `)}</fieldset></form>`,
    routes: (s) => ({ "POST /tuete/zeit": () => s.shop.order("<h2>Bestellt! Ihre Abholnummer: 47</h2>") }),
  }),
};
