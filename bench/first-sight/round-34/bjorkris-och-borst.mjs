import { catalog, optionTags, pick, script, see, storefront, stylesheet } from "../kit/index.ts";

/** htmx swaps the button for a confirmation and updates the header out of band. */
export default {
  expected: "works",
  products: catalog(
    { diskborste: ["Diskborste i björk", 89], sopset: ["Sopset med långt skaft", 495] },
    { options: { borst: ["Tagel", "Tampico"] } },
  ),
  solution: [
    "text=Se hela sortimentet",
    "article a",
    pick("[name=borst]", "Tagel"),
    "#buy button",
    "#result a",
    "main a.btn",
    see("#f-email"),
  ],
  routes: storefront({
    name: "Björkris & Borst",
    locale: "sv",
    currency: "SEK",
    paths: { list: "/sortiment", product: "/vara/:id", cart: "/varukorg", checkout: "/kassa" },
    head: stylesheet("@picocss/pico/css/pico.min.css") + script("htmx.org/dist/htmx.min.js"),
    home: () =>
      `<h1>Handdragna borstar sedan 1953</h1><p>Varje knippe binds för hand i vår verkstad.</p><a role="button" href="/sortiment">Se hela sortimentet</a>`,
    buy: (p) =>
      `<div id="buy"><input type="hidden" name="id" value="${p.id}"><select name="borst" aria-label="Borst"><option value="">Välj borst</option>${optionTags(p.options.borst)}</select><button hx-post="/cart/add" hx-include="#buy" hx-target="#result" hx-on::response-error="document.getElementById('result').textContent='Välj en variant'">Köp</button></div><p id="result" aria-live="polite"></p>`,
    added: (s) =>
      `Tillagd! <a href="/varukorg">Visa varukorgen</a><span id="count" hx-swap-oob="true">${s.shop.count}</span>`,
  }),
};
