import { catalog, redirect, script, see, storefront } from "../kit/index.ts";

const mini = (site) =>
  `<aside id="mini"><button onclick="this.parentNode.hidden=true" aria-label="Sluiten">×</button><h2>Goede keuze!</h2>${site.lines()}<p>Vergeet je dit niet? Griphars € 6,50 <button hx-post="/cart/add" hx-vals='{"id":"hars"}' hx-target="#drawer">Toevoegen</button></p><a href="/mandje">Ik ga bestellen</a></aside><span id="count" hx-swap-oob="true">${site.shop.count}</span>`;

export default {
  expected: "works",
  products: [
    ...catalog({ essen: ["Essen polsstok 3 m", 79], klos: ["Modderklos", 14.95] }),
    { id: "hars", name: "Griphars", price: 6.5, extra: true },
  ],
  solution: [
    "h3",
    "#buy button",
    "text=Ik ga bestellen",
    "text=Verder naar bestellen",
    "text=Doorgaan zonder account",
    see("[name=street]"),
  ],
  routes: storefront({
    name: "Polsbroeker Polsstokken",
    locale: "nl-NL",
    currency: "EUR",
    head: script("htmx.org/dist/htmx.min.js"),
    paths: { list: "/assortiment", product: "/p/:id", cart: "/mandje", checkout: "/bestellen/gegevens" },
    css: "#mini{position:fixed;inset:0 0 0 auto;width:min(360px,85vw);padding:24px;background:#fff;box-shadow:0 0 0 100vmax #0006}",
    buy: (product, site) =>
      `<p>Voor 22:00 besteld, morgen in huis</p>${site.addForm(product, undefined, `hx-post="/cart/add" hx-target="#drawer" hx-disabled-elt="find button"`)}`,
    added: mini,
    end: () => `<div id="drawer"></div>`,
    cart: (site) =>
      `${site.lines()}<details><summary>Kortingscode</summary><input name="code" aria-label="Kortingscode"></details><p><a href="/bestellen">Verder naar bestellen</a></p>`,
    routes: (site) => ({
      "GET /bestellen": () =>
        site.view(
          "Inloggen",
          `<div class="grid"><form method="post" action="/inloggen"><h1>Bestaande klant</h1><p><label>E-mailadres <input type="email" name="email"></label></p><p><label>Wachtwoord <input type="password" name="password"></label></p><button>Inloggen</button></form><section><h2>Nieuw hier?</h2><button hx-get="/bestellen/gegevens" hx-select="main" hx-target="main" hx-swap="outerHTML" hx-push-url="true">Doorgaan zonder account</button></section></div>`,
        ),
      "POST /inloggen": () => site.shop.sent("sign-in", redirect("/bestellen")),
    }),
  }),
};
