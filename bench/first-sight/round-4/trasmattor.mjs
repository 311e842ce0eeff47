// No control: products are in stock, and the template has no form.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: ["article a", see("text=Finns i lager")],
  products: catalog({ rand: ["Trasmatta Rand", 1290], gas: ["Löpare Gåsöga", 690] }),
  routes: storefront({
    name: "Trasmattan",
    locale: "sv-SE",
    currency: "SEK",
    structured: true,
    buy: () =>
      '<p>Finns i lager</p><p>Handvävd av återbrukad bomull. Tvättas i 40 grader.</p><div class="product-form"></div>',
  }),
};
