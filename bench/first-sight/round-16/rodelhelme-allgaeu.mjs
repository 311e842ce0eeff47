// A PrimeVue shop with size buttons and a cart drawer.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".p-card a",
    ".p-togglebutton:has-text('56–58')",
    "text=In den Einkaufswagen",
    "text=Weiter zur Kasse",
    see("#plz"),
  ],
  products: catalog(
    { gipfel: ["Rodelhelm Gipfel", 79.9], wichtel: ["Rodelhelm Wichtel", 54.9] },
    { options: { umfang: ["52–55", "56–58", "59–61"] }, soldOut: ["52–55"] },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/store-api/product",
        cart: "/store-api/checkout/cart",
        add: "/store-api/checkout/cart/line-item",
        checkout: "/store-api/context",
        order: "/store-api/checkout/order",
      },
      400,
    ),
    "GET /*": () => page({ title: "Rodelhelme Allgäu", lang: "de", css: "", head: APP }),
  }),
};
