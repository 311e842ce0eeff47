import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { schlittenkissen: ["Schlittenkissen Loden", 39], fusssack: ["Lammfell-Fußsack", 119] },
    { options: { farbe: ["Tanne", "Ziegel", "Schiefer"] } },
  ),
  solution: [
    "a:has-text('Schlittenkissen')",
    "input[placeholder='Bitte wählen']",
    "[role=option]:has-text('Ziegel')",
    "button:has-text('In den Warenkorb')",
    "a:has-text('Warenkorb ansehen')",
    "a:has-text('Weiter zur Kasse')",
    see("[name=email]"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/items",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),
    "GET /*": () => page({ title: "Brockenpolster", lang: "de", css: "", head: APP }),
  }),
};
