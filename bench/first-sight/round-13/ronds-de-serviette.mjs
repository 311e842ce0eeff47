// A name to engrave, on Pico.
import { catalog, fill, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    see(".summary"),
    (page) => page.waitForLoadState(),
    fill("[name=prenom]", "Léa"),
    "#buy button",
    "main a.btn",
    see("input[name*=postcode]"),
  ],
  products: catalog(
    { "rond-de-serviette": ["Rond de serviette", 12], "coquetier-grave": ["Coquetier gravé", 14] },
    { options: { prenom: [] } },
  ),
  routes: storefront({
    name: "Le Buis Gravé",
    locale: "fr-BE",
    currency: "EUR",
    paths: {
      list: "/boutique",
      product: "/boutique/:id",
      add: "/panier/ajout",
      cart: "/panier",
      checkout: "/commande",
    },
    head: stylesheet("@picocss/pico/css/pico.min.css"),
    buy: (p, s) =>
      s.addForm(
        p,
        `<label>Prénom à graver <input name="prenom" maxlength="12" required></label><button>${s.words.add}</button>`,
      ),
  }),
};
