import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { hyld: ["Hyldeblomstsaft", 59], solbaer: ["Solbærsaft", 65], rabarber: ["Rabarbersaft", 59] },
    { options: { flaske: ["50 cl", "75 cl"] } },
  ),
  solution: [
    "text=Kun nødvendige",
    "text=Se mere",
    "label:has-text('75 cl')",
    "text=Læg i kurv",
    "text=Gå til kassen",
    see("[name=adresse]"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/items",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),

    "GET /*": () => page({ title: "Fynsk Saftkompagni", lang: "da-DK", head: APP, css: "" }),
  }),
};
