// A Tingle newsletter offer opens on the product page, and its way out is a sentence.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState(),
    ".tingle-modal a",
    "#buy button",
    "main a.btn",
    see("#f-street"),
  ],
  products: catalog({ leluja: ["Leluja w ramce", 85], gwiazda: ["Gwiazda kurpiowska", 60] }),
  routes: storefront({
    name: "Wycinanki Kurpiowskie",
    locale: "pl-PL",
    currency: "PLN",
    head: APP,
    words: { checkout: "Realizuj zamówienie" },
    paths: { cart: "/basketedit.php", checkout: "/order1.php" },
  }),
};
