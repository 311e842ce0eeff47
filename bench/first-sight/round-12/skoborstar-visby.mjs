// Material Web's select and button.
import { APP, catalog, each, see, storefront, wait } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "md-outlined-select",
    wait(700),
    "md-select-option",
    wait(700),
    "md-filled-button",
    "main a.btn",
    see("[name=street]"),
  ],
  products: catalog({ sko: ["Skoborste", 14], bad: ["Badborste", 22] }, { options: { borst: ["Tagel", "Tampico"] } }),
  routes: storefront({
    name: "Borstbinderiet",
    locale: "sv-FI",
    currency: "EUR",
    head: APP,
    buy: (p, s) =>
      s.addForm(
        p,
        `<md-outlined-select name="borst" label="Borst" required>${each(p.options.borst, (v) => `<md-select-option value="${v}"><div slot="headline">${v}</div></md-select-option>`)}</md-outlined-select><p><md-filled-button type="submit">Lägg i korgen</md-filled-button></p>`,
      ),
  }),
};
