import { APP, catalog, each, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { ispik: ["Ispik Mälaren", 895], kastlina: ["Kastlina", 349], stav: ["Dubbelpik", 1190] },
    { options: { langd: ["Kort", "Mellan", "Lång"] } },
  ),
  solution: [
    "main article a",
    (tab) => tab.waitForLoadState(),
    "sl-select",
    'sl-option[value="Mellan"]',
    "#buy sl-button",
    "sl-drawer sl-button",
    see("#f-street"),
  ],
  routes: storefront({
    name: "Isdubb & Pik",
    locale: "sv",
    currency: "SEK",
    head: APP,
    paths: { cart: "/varukorg", checkout: "/kassa" },
    buy: (p, s) =>
      s.addForm(
        p,
        `<sl-select name="langd" label="Längd" placeholder="Välj längd" required>${each(p.options.langd, (v) => `<sl-option value="${v}">${v}</sl-option>`)}</sl-select><p><sl-button type="submit" variant="primary">Köp</sl-button></p>`,
      ),
    added: (s) => s.lines(),
    end: () =>
      `<sl-drawer label="Din varukorg"><div id="lines"></div><sl-button slot="footer" variant="primary" href="/kassa">Till kassan</sl-button></sl-drawer>`,
  }),
};
