// Unpoly replaces the page's fragments.
import { catalog, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    see(".summary"),
    (page) => page.waitForLoadState(),
    "#buy button",
    "main a.btn",
    see("input[name*=postcode]"),
  ],
  products: catalog({ "caquelon-rot": ["Caquelon rot", 79], rechaud: ["Rechaud", 65] }),
  routes: storefront({
    name: "Caquelon Emmental",
    locale: "de-CH",
    currency: "CHF",
    paths: { list: "/sortiment", product: "/artikel/:id", add: "/korb/neu", cart: "/korb", checkout: "/kasse" },
    head: script("unpoly/unpoly.min.js") + stylesheet("unpoly/unpoly.min.css"),
    buy: (p, s) => s.addForm(p, undefined, 'up-submit up-target="main, #count" up-history="true"'),
  }),
};
