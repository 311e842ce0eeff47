import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { krania: ["Γκλίτσα από κρανιά", 38], pyxari: ["Σκαλιστή γκλίτσα από πυξάρι", 62] },
    { options: { height: ["100 εκ.", "120 εκ."] } },
  ),
  solution: [
    "h3",
    ".react-aria-Select button",
    "[role=option]:has-text('120')",
    "#app button[type=submit]",
    "[role=dialog] >> text=Ολοκλήρωση αγοράς",
    see("[name=street]"),
  ],
  routes: storefront({
    name: "Ξυλόγλυπτα Μετσόβου",
    locale: "el-GR",
    currency: "EUR",
    head: APP,
    css: ".react-aria-Popover,.react-aria-Modal{background:#fff;border:1px solid;padding:20px}[role=option]{padding:8px}.react-aria-ModalOverlay{position:fixed;inset:0;display:grid;place-items:center;background:#0006}",
    buy: (product) => `<div id="app" data-product='${JSON.stringify(product)}'></div>`,
    added: (site) => site.shop.cart,
  }),
};
