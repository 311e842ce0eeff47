// A PrimeVue shop with a finish select and a cart dialog.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "text=Zum Artikel",
    ".p-select",
    ".p-select-option:has-text('Messing')",
    "text=In den Einkaufswagen",
    "text=Weiter zur Bestellung",
    see("#plz"),
  ],
  products: catalog(
    { zweiklang: ["Zweiklangglocke 80 mm", 34], dreh: ["Drehklingel Rennsteig", 22] },
    { options: { ausfuehrung: ["Chrom", "Messing", "Kupfer"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/store-api/product",
      cart: "/store-api/checkout/cart",
      add: "/store-api/checkout/cart/line-item",
      checkout: "/store-api/context",
      order: "/store-api/checkout/order",
    }),
    "GET /*": () => page({ title: "Klingelwerk Suhl", lang: "de", head: APP, css: "" }),
  }),
};
