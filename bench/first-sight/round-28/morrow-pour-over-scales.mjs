import { APP, catalog, jsonApi, page, see } from "../kit";

export default {
  expected: "works",
  products: catalog(
    { one: ["Morrow Scale One", 89], mini: ["Morrow Scale Mini", 69] },
    { options: { finish: ["Chalk", "Graphite"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/lines",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),
    "GET /*": () => page({ title: "Morrow", lang: "en", css: "", head: APP }),
  }),
  solution: [
    "text=Morrow Scale One",
    "[role=combobox]",
    "[role=option]:has-text('Chalk')",
    "text=Add to bag",
    "text=Continue to checkout",
    see("[name=email]"),
  ],
};
