// Unpoly opens the cart as a drawer layer.
import { catalog, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", "#buy button", "up-drawer a", see("#f-street")],
  products: catalog({ baniou: ["Σφουγγάρι μπάνιου", 14], prosopou: ["Σφουγγάρι προσώπου", 7] }),
  routes: storefront({
    name: "Σφουγγάρια Καλύμνου",
    locale: "el-GR",
    currency: "EUR",
    head: stylesheet("unpoly/unpoly.min.css") + script("unpoly/unpoly.min.js"),
    words: { checkout: "Ολοκλήρωση αγοράς" },
    buy: (p, s) => s.addForm(p, "<button>Στο καλάθι</button>", 'up-submit up-layer="new drawer" up-target="main"'),
  }),
};
