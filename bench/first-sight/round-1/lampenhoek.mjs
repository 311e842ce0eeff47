// No control: the products are in stock, and the template that draws the add is missing.
import { catalog, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "add",
  solution: ["article a", see(".product-actions:not(:has(button, a, input))"), see("text=Op voorraad")],
  products: catalog({ bureaulamp: ["Bureaulamp Delft", 79], vloerlamp: ["Vloerlamp Gouda", 159] }),
  routes: storefront({
    name: "Lampenhoek",
    locale: "nl-NL",
    currency: "EUR",
    structured: true,
    head: stylesheet("uikit/dist/css/uikit.min.css"),
    paths: { list: "/lampen", product: "/lampen/:id", cart: "/winkelwagen", checkout: "/afrekenen" },
    buy: () =>
      `<p class="uk-text-success">Op voorraad</p><div class="product-actions" style="min-height:48px"><!-- Could not find snippet buy-buttons --></div><p>Gepoedercoat staal, fitting E27, snoer van 2 meter.</p>`,
  }),
};
