// Shoelace in Danish: its radio buttons and select in a plain form, and its buttons as links.
import { APP, catalog, each, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    "sl-radio-button[value=Styr]",
    "sl-select",
    "sl-option[value=Sort]",
    "sl-button[type=submit]",
    "sl-button:has-text('Til betaling')",
    see("sl-input[name=adresse]"),
  ],
  products: catalog(
    { pil: ["Cykelkurv i pil", 349], alu: ["Cykelkurv i aluminium", 429] },
    { options: { beslag: ["Styr", "Bag"], farve: ["Natur", "Sort"] } },
  ),
  routes: storefront({
    name: "Cykelkurven",
    locale: "da-DK",
    currency: "DKK",
    head: APP,
    paths: { list: "/varer", product: "/vare/:id", add: "/kurv/tilfoej", cart: "/kurv", checkout: "/bestilling" },
    buy: (p, s) =>
      s.addForm(
        p,
        `<sl-radio-group label="Montering" name="beslag" required>${each(p.options.beslag, (v) => `<sl-radio-button value="${v}">${v}</sl-radio-button>`)}</sl-radio-group><sl-select label="Farve" name="farve" placeholder="Vælg" required>${each(p.options.farve, (v) => `<sl-option value="${v}">${v}</sl-option>`)}</sl-select><p><sl-button type="submit" variant="primary">Tilføj til kurv</sl-button></p><sl-details summary="Mål og vægt">38 × 28 cm, 900 g</sl-details>`,
      ),
    cart: (s) =>
      `${s.lines()}<sl-details summary="Har du en rabatkode?"><sl-input label="Rabatkode"></sl-input></sl-details><sl-button href="/varer">Køb mere</sl-button> <sl-button variant="success" href="/bestilling">Til betaling</sl-button>`,
    checkout: (s) =>
      `<h1>Dine oplysninger</h1><form method="post">${each(["Navn", "Adresse", "Postnummer", "E-mail"], (f) => `<sl-input label="${f}" name="${f.toLowerCase()}" required></sl-input>`)}<sl-button type="submit">Godkend og betal</sl-button></form>${s.lines()}`,
  }),
};
