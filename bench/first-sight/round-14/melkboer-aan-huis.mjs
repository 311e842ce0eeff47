// Orders: picking a delivery day in the cart books the delivery, through htmx.
import { catalog, optionTags, pick, picture, redirect, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".zuivel a", "#buy button", pick("#dag", "Dinsdag"), see("text=Besteld")],
  products: catalog({ "volle-melk": ["Volle melk 1 l", 1.79], karnemelk: ["Karnemelk 1 l", 1.49] }),
  routes: storefront({
    name: "Melkboer Teun",
    locale: "nl-NL",
    currency: "EUR",
    head: script("htmx.org/dist/htmx.min.js"),
    paths: { list: "/zuivel", product: "/zuivel/:id", cart: "/krat", checkout: "/afrekenen" },
    card: (p, s) =>
      `<div class="zuivel">${picture(p, 140)}<a href="${s.link(p)}">${p.name}</a> <mark>${s.price(p.price)}</mark></div>`,
    cart: (s) =>
      `${s.lines()}<div id="stap"><label>Bezorgdag <select id="dag" name="dag" required hx-post="/krat/bezorgdag" hx-target="#stap"><option value="">Kies een dag</option>${optionTags(["Dinsdag", "Vrijdag"])}</select></label> <button disabled>Verder naar bestellen</button></div>`,
    routes: (s) => ({
      "GET /afrekenen": () => redirect("/krat"),
      "POST /krat/bezorgdag": () => s.shop.order("<p>Besteld! Het bedrag komt op je maandrekening.</p>"),
    }),
  }),
};
