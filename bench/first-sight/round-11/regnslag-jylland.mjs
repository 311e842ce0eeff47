// The first product and the first size are sold out; Osano's bar lies at the bottom.
import { APP, catalog, optionTags, pick, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a >> nth=1", pick("#buy select", "M"), "#buy button", "main a.btn", see("[name=street]")],
  products: [
    { id: "jakke", name: "Olieskindsjakke", price: 1299, soldOut: true },
    ...catalog({ slag: ["Regnslag", 449], hat: ["Sydvest", 199] }, { options: { str: ["S", "M", "L"] } }),
  ],
  routes: storefront({
    name: "Vestkyst Regntøj",
    locale: "da-DK",
    currency: "DKK",
    head:
      script("cookieconsent/build/cookieconsent.min.js") +
      stylesheet("cookieconsent/build/cookieconsent.min.css") +
      APP,
    buy: (p, s) =>
      p.soldOut
        ? `<p>Udsolgt</p><form method="post" action="/newsletter"><input type="email" name="email" required><button>Giv mig besked</button></form>`
        : s.addForm(
            p,
            `<select name="str" aria-label="Størrelse"><option value="">Vælg</option>${optionTags(p.options.str, ["S"])}</select> <button>Læg i kurv</button>`,
          ),
  }),
};
