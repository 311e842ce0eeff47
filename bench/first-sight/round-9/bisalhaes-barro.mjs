// Unpoly opens the cart as a drawer layer.
import { catalog, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    (page) => page.waitForLoadState(),
    "#buy button",
    "up-drawer a.btn",
    see("main input[name*=postcode]"),
  ],
  products: catalog({ "alguidar-de-forno": ["Alguidar de forno", 35], "bilha-do-segredo": ["Bilha do segredo", 48] }),
  routes: storefront({
    name: "Barro de Bisalhães",
    locale: "pt-PT",
    currency: "EUR",
    head: script("unpoly/unpoly.min.js") + stylesheet("unpoly/unpoly.min.css"),
    words: { add: "Juntar ao cesto", cart: "Cesto", checkout: "Finalizar encomenda", postcode: "Código postal" },
    buy: (p, s) => s.addForm(p, undefined, `up-submit up-layer="new drawer" up-target="main"`),
  }),
};
