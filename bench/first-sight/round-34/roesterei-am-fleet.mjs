import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

/** Mantine chips and select, and a modal cart. */
export default {
  expected: "works",
  products: catalog(
    { speicher: ["Speicherstadt Espresso", 12.9], elbe: ["Elbe Filter", 11.5] },
    { options: { menge: ["250 g", "500 g"], mahlgrad: ["Ganze Bohne", "Filter", "Siebträger"] } },
  ),
  solution: [
    "main a",
    "label:has-text('250 g')",
    "[placeholder='Bitte wählen']",
    "[role=option]",
    "text=In den Warenkorb",
    "text=Weiter zur Kasse",
    see("[name=email]"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/store-api/products",
      cart: "/store-api/cart",
      add: "/store-api/cart/lines",
      checkout: "/store-api/checkout",
      order: "/store-api/orders",
    }),
    "GET /*": () =>
      page({
        title: "Rösterei am Fleet",
        lang: "de",
        css: ".veil{position:fixed;inset:0;background:#0006}.sheet{position:fixed;inset:0 0 0 auto;width:min(340px,80vw);padding:24px;background:#fff}.menu{background:#fff;border:1px solid #aaa;padding:8px}[aria-checked=true],[data-selected]{outline:2px solid}",
        head: APP,
      }),
  }),
};
