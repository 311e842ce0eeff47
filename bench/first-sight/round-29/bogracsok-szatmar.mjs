import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { zomanc: ["Zománcozott bogrács", 12900], vas: ["Vasbogrács", 15900], halfozo: ["Halfőző bogrács", 17500] },
    { options: { meret: ["10 liter", "16 liter", "22 liter"] } },
  ),
  solution: [
    "text=Zománcozott bogrács",
    ".p-togglebutton:has-text('16 liter')",
    "text=Kosárba teszem",
    "text=Tovább a pénztárhoz",
    see("[name=cim]"),
  ],
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/products",
        cart: "/api/cart",
        add: "/api/cart/items",
        checkout: "/api/checkout",
        order: "/api/orders",
      },
      303,
    ),
    "GET /*": () => page({ title: "Szatmári Bogrács", lang: "hu", head: APP, css: "" }),
  }),
};
