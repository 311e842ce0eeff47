import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { cork: ["Cork Slipmat", 22], felt: ["Felt Slipmat Pair", 18] },
    { options: { size: ["7 inch", "12 inch"] } },
  ),
  solution: [
    "main a",
    "[role=combobox]",
    '[role=option]:has-text("12")',
    "text=Add to crate",
    see("text=In your crate"),
    "header button",
    "text=Check out",
    see("[name=zip]"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/merch",
      cart: "/api/crate",
      add: "/api/crate/add",
      checkout: "/api/session",
      order: "/api/charge",
    }),

    "GET /*": () =>
      page({
        title: "Afterhours",
        lang: "en",
        head: APP,
        css: ".menu{background:#fff;border:1px solid;padding:10px}.shade{position:fixed;inset:0;background:#0007}.sheet{position:fixed;inset:auto 0 0;background:#fff;padding:32px;border-radius:16px 16px 0 0}",
      }),
  }),
};
