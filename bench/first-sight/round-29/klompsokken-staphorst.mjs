import { catalog, optionTags, pick, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  products: catalog(
    { stipwerk: ["Klompsokken met stipwerk", 24.5], leer: ["Leren klompsokken", 32] },
    { options: { maat: ["38-40", "41-43", "44-46"] } },
  ),
  solution: ["article a", pick("[name=size]", "41-43"), "#buy button", see("text=Maak eerst een keuze")],
  routes: storefront({
    name: "Stip & Sok",
    locale: "nl-NL",
    currency: "EUR",
    // The theme still sends the field under the name that it had before the catalogue was translated.
    buy: (product, site) =>
      site.addForm(
        product,
        `<p><label>Maat <select name="size">${optionTags(product.options.maat)}</select></label></p><button>In winkelwagen</button>`,
      ),
  }),
};
