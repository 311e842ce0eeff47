import { catalog, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({ marjakori: ["Marjakori", 39], halkokori: ["Halkokori", 69], leipakori: ["Leipäkori", 24] }),
  solution: [
    "main article a",
    (tab) => tab.waitForLoadState(),
    "main button[hx-post]",
    "dialog a[role=button]",
    see("#f-street"),
  ],
  routes: storefront({
    name: "Kainuun Pärekori",
    locale: "fi",
    currency: "EUR",
    head: stylesheet("@picocss/pico/css/pico.min.css") + script("htmx.org/dist/htmx.min.js"),
    paths: { product: "/tuote/:id", cart: "/kori", checkout: "/kassa" },
    buy: (p) =>
      `<p>Käsin halkaistua mäntyä.</p><button hx-post="/cart/add" hx-vals='{"id":"${p.id}"}' hx-target="#modal" hx-disabled-elt="this">Koriin</button>`,
    added: (s) =>
      `<span id="count" hx-swap-oob="true">${s.shop.count}</span><dialog open><article><button class="secondary" aria-label="Sulje" onclick="this.closest('dialog').remove()">×</button><h3>Tuote lisätty</h3>${s.lines()}<a role="button" href="/kassa">Kassalle</a></article></dialog>`,
    end: () => `<div id="modal"></div>`,
  }),
};
