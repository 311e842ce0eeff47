// Material Web's select and button.
import { APP, catalog, each, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    (page) => page.waitForLoadState(),
    "md-outlined-select",
    "md-select-option",
    "md-filled-button",
    "main a.btn",
    see("main input[name*=postcode]"),
  ],
  products: catalog(
    { pilkkivapa: ["Pilkkivapa", 19], jaakaira: ["Jääkaira", 89] },
    { options: { katisyys: ["Oikea", "Vasen"] } },
  ),
  routes: storefront({
    name: "Pilkkiaitta",
    locale: "fi-FI",
    currency: "EUR",
    buy: (p, s) =>
      s.addForm(
        p,
        `<md-outlined-select name="katisyys" label="Kätisyys" required>${each(p.options.katisyys, (v) => `<md-select-option value="${v}"><div slot="headline">${v}</div></md-select-option>`)}</md-outlined-select><p><md-filled-button type="submit">${s.words.add}</md-filled-button></p>`,
      ),
    head: APP,
  }),
};
