// Select2: a finish must be chosen, and the cart has a terms box.
import { catalog, optionTags, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    ".select2-selection",
    ".select2-results li:has-text('Laiton')",
    "#buy button",
    "[name=cgv]",
    "text=Valider mon panier",
    see("#f-street"),
  ],
  products: catalog(
    { ronde: ["Tringle ronde 28 mm", 39], carree: ["Tringle carrée", 52] },
    { options: { finition: ["Laiton", "Noir mat"] } },
  ),
  routes: storefront({
    name: "Tringles & Cie",
    locale: "fr-FR",
    currency: "EUR",
    head:
      stylesheet("select2/dist/css/select2.min.css") +
      script("jquery/dist/jquery.min.js") +
      script("select2/dist/js/select2.min.js"),
    paths: { cart: "/mon-panier", checkout: "/tunnel/coordonnees" },
    buy: (p, s) =>
      s.addForm(
        p,
        `<p><select name="finition" style="width:260px"><option></option>${optionTags(p.options.finition)}</select></p><button>Je l’ajoute à mon panier</button><script>jQuery("#buy select").select2({placeholder:"Finition"})</script>`,
      ),
    cart: (s) =>
      `${s.lines()}<form action="${s.paths.checkout}"><label><input type="checkbox" name="cgv" required> J’ai lu et j’accepte les CGV</label> <button>Valider mon panier</button></form>`,
  }),
};
