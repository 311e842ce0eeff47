import { APP, catalog, jsonApi, page, see } from "../kit";

export default {
  expected: "works",
  products: catalog(
    { rund: ["Sitzkissen rund", 29], bank: ["Bankauflage", 79] },
    { options: { farbe: ["Anthrazit", "Senf", "Tanne"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/lines",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),
    "GET /*": () => page({ title: "Filzwerk Allgäu", lang: "de", css: "", head: APP }),
  }),
  solution: [
    "text=Sitzkissen rund",
    ".n-select",
    ".n-base-select-option:has-text('Senf')",
    "text=In den Einkaufswagen",
    "text=Weiter zur Kasse",
    "text=Als Gast bestellen",
    see("[name=email]"),
  ],
};
