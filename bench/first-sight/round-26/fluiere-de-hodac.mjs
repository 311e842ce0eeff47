import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { prun: ["Fluier din lemn de prun", 95], caval: ["Caval din paltin", 180] },
    { options: { gama: ["Do", "Sol", "La"] } },
  ),
  solution: [
    "text=Vezi detalii",
    ".el-select",
    ".el-select-dropdown__item:has-text('Sol')",
    "text=Adaugă în coș",
    "text=Finalizează comanda",
    see("[name=telefon]"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/rest/products",
      cart: "/rest/cart",
      add: "/rest/cart/lines",
      checkout: "/rest/checkout",
      order: "/rest/orders",
    }),
    "GET /*": () => page({ title: "Fluiere de Hodac", lang: "ro", head: APP, css: "" }),
  }),
};
