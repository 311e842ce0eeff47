import { APP, catalog, each, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    {
      alu: ["Rugbrødsform i aluminium", 179],
      laag: ["Rugbrødsform med låg", 249],
      trae: ["Træramme til rugbrød", 299],
    },
    { options: { rumfang: ["1,8L", "3L"] } },
  ),
  solution: [
    "article a",
    "sl-select",
    "sl-option[value='3L']",
    "#buy sl-button",
    "sl-drawer sl-button[variant=primary]",
  ],
  routes: storefront({
    name: "Surdej & Form",
    locale: "da-DK",
    currency: "DKK",
    paths: { cart: "/kurv", checkout: "/kassen" },
    head: APP,
    buy: (p, s) =>
      s.addForm(
        p,
        `<sl-select name="rumfang" label="Rumfang" placeholder="Vælg størrelse" required>${each(p.options.rumfang, (v) => `<sl-option value="${v}">${v}</sl-option>`)}</sl-select><br><sl-button type="submit" variant="primary">Læg i kurv</sl-button>`,
      ),
    added: (s) => ({ count: s.shop.count, html: s.lines() }),
    end: () =>
      `<sl-drawer label="Din kurv"><div id="linjer"></div><sl-button slot="footer" href="/kurv">Se kurv</sl-button><sl-button slot="footer" variant="primary" href="/kassen">Gå til kassen</sl-button></sl-drawer>`,
  }),
};
