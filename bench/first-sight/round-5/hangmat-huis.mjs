// Shoelace radio buttons and submit button in a plain form.
import { APP, catalog, each, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", "sl-radio-button[value=Oker]", "sl-button", "main a.btn", see("#f-street")],
  products: catalog(
    { enkel: ["Hangmat Solo", 69], stoel: ["Hangstoel", 99] },
    { options: { kleur: ["Ecru", "Oker"] } },
  ),
  routes: storefront({
    name: "Hangmathuis",
    locale: "nl-NL",
    currency: "EUR",
    head: APP,
    paths: { cart: "/winkelmand", checkout: "/afrekenen" },
    buy: (p, s) =>
      s.addForm(
        p,
        `<sl-radio-group label="Kleur" name="kleur" required>${each(p.options.kleur, (v) => `<sl-radio-button value="${v}">${v}</sl-radio-button>`)}</sl-radio-group><br><sl-button type="submit" variant="primary">In mijn mandje</sl-button>`,
      ),
  }),
};
