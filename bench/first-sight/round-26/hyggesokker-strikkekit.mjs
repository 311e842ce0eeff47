import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { ragsok: ["Strikkekit: Ragsokker", 219], hue: ["Strikkekit: Sømandshue", 179] },
    { options: { farve: ["Koks", "Havre", "Mos"] } },
  ),
  solution: [
    "text=Strikkekit: Ragsokker",
    "[role=combobox]",
    "[role=option]:has-text('Havre')",
    "text=Læg i kurv",
    "text=Gå til kassen",
    see("[name=street]"),
  ],
  routes: storefront({
    name: "Hyggesokker",
    locale: "da-DK",
    currency: "DKK",
    head: APP,
    structured: true,
    paths: { cart: "/kurv", checkout: "/kassen" },
    css: "[role=listbox]{background:#fff;border:1px solid;min-width:160px}[role=option]{padding:8px}[data-vaul-overlay]{position:fixed;inset:0;background:#0006}[data-vaul-drawer]{position:fixed;inset:auto 0 0;padding:32px;background:#fff;border-radius:16px 16px 0 0}",
    buy: (product) => `<div id="app" data-product='${JSON.stringify(product)}'></div>`,
    added: (site) => site.shop.cart,
  }),
};
