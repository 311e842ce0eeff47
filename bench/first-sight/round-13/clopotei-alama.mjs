// Turbo Drive follows the form's redirect.
import { catalog, script, see, storefront } from "../kit/index.ts";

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
  products: catalog({ "clopotel-de-alama": ["Clopoțel de alamă", 75], mojar: ["Mojar", 140] }),
  routes: storefront({
    name: "Turnătoria Sibiu",
    locale: "ro-RO",
    currency: "RON",
    paths: { list: "/magazin", product: "/produs/:id", add: "/line_items", cart: "/cos", checkout: "/finalizare" },
    head: script("@hotwired/turbo/dist/turbo.es2017-umd.js"),
  }),
};
