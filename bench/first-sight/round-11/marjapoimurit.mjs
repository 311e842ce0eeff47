// Shoelace's select, button and drawer.
import { APP, catalog, each, see, storefront, wait } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "sl-select",
    "sl-option",
    wait(700),
    "#buy sl-button",
    wait(700),
    "sl-drawer sl-button",
    see("[name=street]"),
  ],
  products: catalog(
    { poimuri: ["Marjapoimuri", 18.9], sihti: ["Marjasihti", 12.5] },
    { options: { vari: ["Punainen", "Vihreä"] } },
  ),
  routes: storefront({
    name: "Metsän Antimet",
    locale: "fi-FI",
    currency: "EUR",
    head: APP,
    added: (s) => s.shop.cart,
    buy: (p, s) =>
      s.addForm(
        p,
        `<sl-select name="vari" label="Väri" required>${each(p.options.vari, (v) => `<sl-option value="${v}">${v}</sl-option>`)}</sl-select><br><sl-button type="submit" variant="primary">Lisää koriin</sl-button>`,
      ),
    end: () =>
      `<sl-drawer label="Ostoskori"><p id="rivit"></p><sl-button slot="footer" variant="primary" href="/checkout">Kassalle</sl-button></sl-drawer>`,
  }),
};
