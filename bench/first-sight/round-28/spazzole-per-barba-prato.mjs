import { catalog, optionTags, pick, see, storefront, stylesheet } from "../kit";

// The template posts `setola`, while the back end wants `tipo_setola`.
export default {
  expected: "add",
  products: catalog(
    { ovale: ["Spazzola ovale da barba", 21], tascabile: ["Spazzola tascabile", 15] },
    { options: { tipo_setola: ["Cinghiale", "Agave"] } },
  ),
  routes: storefront({
    name: "Spazzolificio Bisenzio",
    locale: "it-IT",
    currency: "EUR",
    head: stylesheet("bulma/css/bulma.min.css"),
    buy: (p, s) =>
      s.addForm(
        p,
        `<div class="select"><select name="setola" aria-label="Setola">${optionTags(p.options.tipo_setola)}</select></div> <button class="button is-link">Aggiungi al carrello</button>`,
      ),
  }),
  solution: ["text=Spazzola ovale", pick("select", "Agave"), "#buy button", see("[role=alert]")],
};
