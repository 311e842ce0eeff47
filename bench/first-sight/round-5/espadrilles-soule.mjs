// Slim Select, and terms to tick in the cart.
import { APP, catalog, optionTags, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    ".ss-main",
    ".ss-option >> text=41",
    "#buy button",
    "#cgv",
    "main form button",
    see("#f-street"),
  ],
  products: catalog(
    { unie: ["Espadrille unie", 22], rayee: ["Espadrille rayée", 26] },
    { options: { pointure: ["38", "41"] } },
  ),
  routes: storefront({
    name: "Espadrilles de Soule",
    locale: "fr-FR",
    currency: "EUR",
    head: stylesheet("slim-select/dist/slimselect.css") + APP,
    buy: (p, s) =>
      s.addForm(
        p,
        `<select name="pointure" aria-label="Pointure"><option data-placeholder="true" value="">Votre pointure</option>${optionTags(p.options.pointure)}</select><p><button>Ajouter au panier</button></p>`,
      ),
    cart: (s) =>
      `${s.lines()}<form action="/checkout"><p><label><input id="cgv" type="checkbox" required> J’accepte les conditions générales de vente</label></p><button>Valider mon panier</button></form>`,
  }),
};
