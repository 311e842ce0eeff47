import { APP, catalog, each, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { pulikka: ["Piirakkapulikka", 19], lauta: ["Leivinlauta", 58], lapio: ["Leipälapio", 44] },
    { options: { puu: ["Koivu", "Visakoivu"] } },
  ),
  solution: [
    "article a",
    "sl-select",
    "sl-option[value=Koivu]",
    "#buy sl-button",
    "sl-drawer sl-button",
    see("#f-email"),
  ],
  routes: storefront({
    name: "Karjalan Pulikka",
    locale: "fi-FI",
    currency: "EUR",
    paths: { product: "/tuote/:id", cart: "/ostoskori", checkout: "/kassa" },
    head: APP,
    buy: (p, s) =>
      s.addForm(
        p,
        `<sl-select name="puu" label="Puulaji" placeholder="Valitse" required>${each(p.options.puu, (v) => `<sl-option value="${v}">${v}</sl-option>`)}</sl-select><br><sl-button type="submit" variant="primary">Lisää ostoskoriin</sl-button>`,
      ),
    added: (s) => s.lines(),
    end: () =>
      `<sl-drawer label="Ostoskori"><div id="rivit"></div><sl-button slot="footer" variant="primary" href="/kassa">Siirry kassalle</sl-button></sl-drawer>`,
  }),
};
