// The plate's text must be typed before it can be added.
import { catalog, fill, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", fill("#tekst", "Peeters"), "#buy button", "main a.btn", see("#f-street")],
  products: catalog(
    { emaille: ["Emaille naambord", 59], leisteen: ["Leisteen naambord", 44] },
    { options: { tekst: [] } },
  ),
  routes: storefront({
    name: "Naambordje.be",
    locale: "nl-BE",
    currency: "EUR",
    words: { cart: "Winkelmandje", checkout: "Naar de kassa" },
    buy: (p, s) =>
      s.addForm(
        p,
        `<p><label for="tekst">Tekst op het bord *</label> <input id="tekst" name="tekst" maxlength="24" required></p><button>Toevoegen aan mandje</button>`,
      ),
  }),
};
