// The script that unlocks the button looks for a field that was renamed.
import { APP, catalog, optionTags, pick, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  scriptError: /null/,
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    pick("#buy select", "Zink"),
    see("#buy button:disabled"),
  ],
  products: catalog(
    { zehn: ["Gießkanne 10 l", 39], klein: ["Zimmerkanne", 24] },
    { options: { farbe: ["Zink", "Grün"] } },
  ),
  routes: storefront({
    name: "Zink und Garten",
    locale: "de-DE",
    currency: "EUR",
    head: APP,
    buy: (p, s) =>
      s.addForm(
        p,
        `<select id="product-farbe" name="farbe" aria-label="Farbe"><option value="">Bitte wählen</option>${optionTags(p.options.farbe)}</select> <button disabled>In den Warenkorb</button>`,
      ),
  }),
};
