// A React boutique with Headless UI size radios and a Vaul bottom sheet.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "li a",
    "[role=radio]:has-text('57')",
    "text=Add to Tote",
    "[data-vaul-drawer] a",
    see("[autocomplete=postal-code]"),
  ],
  products: catalog(
    { capri: ["The Capri Boater", 120], hydra: ["The Hydra Wide Brim", 145] },
    { options: { head: ["55 cm", "57 cm", "59 cm"] }, soldOut: ["55 cm"] },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/_data/hats",
      cart: "/_data/tote",
      add: "/_actions/addItem",
      checkout: "/_data/information",
      order: "/_actions/pay",
    }),
    "GET /*": () =>
      page({
        title: "Raffia Brim Society",
        head: APP,
        css: "ul{list-style:none}[role=radio]{border:1px solid;padding:10px;margin-right:8px;cursor:pointer}[data-checked]{background:#222;color:#fff}[data-disabled]{opacity:.3}[data-vaul-overlay]{position:fixed;inset:0;background:#0006}[data-vaul-drawer]{position:fixed;inset:auto 0 0;background:#fff;padding:40px}",
      }),
  }),
};
