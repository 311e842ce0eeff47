// The search index is empty, so every list is, too.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  solution: ["header a[href='/shop']", see("text=Nie znaleziono")],
  products: catalog({ kubek: ["Kubek emaliowany", 29], garnek: ["Garnek", 89] }),
  routes: storefront({
    name: "Emalia Olkusz",
    locale: "pl-PL",
    currency: "PLN",
    home: () => "<h1>Nowości</h1><p>Nie znaleziono produktów spełniających kryteria.</p>",
    list: () => "<p>Nie znaleziono produktów spełniających kryteria.</p>",
  }),
};
