// Tom Select for the size, under a CookieConsent box.
import { APP, catalog, optionTags, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", ".ts-control", ".option[data-value=Vollblut]", "#buy button", "main a.btn", see("#f-street")],
  products: catalog(
    { halfter: ["Lederhalfter", 49], decke: ["Weidedecke", 119] },
    { options: { size: ["Pony", "Vollblut", "Warmblut"] } },
  ),
  routes: storefront({
    name: "Sattelkammer Heide",
    locale: "de-DE",
    currency: "EUR",
    head: stylesheet("tom-select/dist/css/tom-select.css") + APP,
    paths: { product: "/reitsport/:id", cart: "/warenkorb", checkout: "/kasse" },
    buy: (p, s) =>
      s.addForm(
        p,
        `<label for="size">Größe</label><select id="size" name="size" placeholder="Bitte wählen"><option value=""></option>${optionTags(p.options.size)}</select><p><button>In den Warenkorb</button></p>`,
      ),
  }),
};
