// Turbo Drive, in a store whose goods have the same name as its cart.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy button",
    "main a.btn",
    see("[name=street]"),
  ],
  products: catalog({ oval: ["Košík na houby oválný", 590], maly: ["Dětský košík", 320] }),
  routes: storefront({
    name: "Košíkářství Morkovice",
    locale: "cs-CZ",
    currency: "CZK",
    head: APP,
    paths: { product: "/zbozi/:id", cart: "/kosik", checkout: "/objednavka/krok-1", add: "/action/Cart/addCartItem" },
    structured: true,
    cart: (s) =>
      `<ol><li>Nákupní košík<li>Doprava a platba<li>Informace o vás</ol>${s.lines()}<a href="/shop">Zpět do obchodu</a> <a class="btn" href="/objednavka/krok-1">Pokračovat</a>`,
  }),
};
