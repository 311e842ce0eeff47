import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { lapikas: ["Perinteinen lapikas", 289], supikas: ["Supikas", 159] },
    { options: { koko: ["38", "40", "42", "44"] } },
  ),
  solution: [
    "text=Perinteinen lapikas",
    "[placeholder='Valitse koko']",
    "[role=option]:has-text('42')",
    "text=Lisää koriin",
    "text=Näytä ostoskori",
    "text=Siirry kassalle",
    see("[name=email]"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/store/products",
      cart: "/store/cart",
      add: "/store/cart/lines",
      checkout: "/store/checkout",
      order: "/store/orders",
    }),
    "GET /*": () => page({ title: "Kuusamon Lapikas", lang: "fi", head: APP, css: "" }),
  }),
};
