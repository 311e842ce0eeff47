// A Django store: htmx swaps the button for a stepper and updates the count out of band.
import { catalog, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState(),
    "#buy button",
    see("text=W koszyku"),
    "header a[href='/koszyk/']",
    "main a.btn",
    see("#f-street"),
  ],
  products: catalog({ katarzynki: ["Katarzynki", 18], serca: ["Serca w czekoladzie", 24] }),
  routes: storefront({
    name: "Piernikarnia Pod Łukiem",
    locale: "pl-PL",
    currency: "PLN",
    head: script("htmx.org/dist/htmx.min.js"),
    paths: { cart: "/koszyk/", add: "/koszyk/dodaj/", checkout: "/zamowienie/" },
    buy: (p) =>
      `<div id="buy"><button hx-post="/koszyk/dodaj/" hx-vals='{"id":"${p.id}"}' hx-target="#buy">Do koszyka</button></div>`,
    added: (s) =>
      `W koszyku: ${s.shop.count} szt. <button hx-post="/koszyk/dodaj/" hx-vals='{"id":"${s.shop.lines.at(-1).id}"}' hx-target="#buy">+</button><span id="count" hx-swap-oob="true">${s.shop.count}</span>`,
  }),
};
