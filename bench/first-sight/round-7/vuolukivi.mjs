// A Shoelace select, and a Shoelace drawer after the add.
import { APP, catalog, each, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState(),
    "sl-select",
    "sl-option[value=Pussi]",
    "#buy sl-button",
    "sl-drawer sl-button",
    see("#f-street"),
  ],
  products: catalog(
    { loyly: ["Löylykivi", 29], viski: ["Juomakivet", 19] },
    { options: { pakkaus: ["Pussi", "Lahjarasia"] } },
  ),
  routes: storefront({
    name: "Lapin Vuolukivi",
    locale: "fi-FI",
    currency: "EUR",
    head: APP,
    paths: { checkout: "/kassa", cart: "/kori" },
    buy: (p, s) =>
      s.addForm(
        p,
        `<sl-select name="pakkaus" label="Pakkaus" required>${each(p.options.pakkaus, (v) => `<sl-option value="${v}">${v}</sl-option>`)}</sl-select><br><sl-button type="submit" variant="primary">Lisää koriin</sl-button>`,
      ),
    added: (s) => s.lines(),
    end: () =>
      `<sl-drawer label="Ostoskori"><div id="rivit"></div><sl-button slot="footer" href="/kassa" variant="primary">Kassalle</sl-button></sl-drawer>`,
  }),
};
