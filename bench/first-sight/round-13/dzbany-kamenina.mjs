// The checkout button calls a script that was not deployed.
import { catalog, see, storefront, wait } from "../kit/index.ts";

export default {
  expected: "checkout",
  scriptError: /Pokladna is not defined/,
  solution: [
    "main a:has(img)",
    see(".summary"),
    (page) => page.waitForLoadState(),
    "#buy button",
    "main button",
    wait(600),
  ],
  products: catalog({ "dzban-na-pivo": ["Džbán na pivo", 490], sadlak: ["Sádlák", 320] }),
  routes: storefront({
    name: "Kamenina Levín",
    locale: "cs-CZ",
    currency: "CZK",
    paths: { list: "/katalog", product: "/katalog/:id", add: "/kosik/pridat", cart: "/kosik", checkout: "/pokladna" },
    cart: (s) =>
      `${s.lines()}<button type="button" onclick="Pokladna.start()">${s.words.checkout}</button><script src="/js/pokladna.3fa1.js"></script>`,
  }),
};
