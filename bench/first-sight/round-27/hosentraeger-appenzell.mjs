import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { sennen: ["Sennen-Hosenträger", 149], schlicht: ["Hosenträger schlicht", 79], gurt: ["Beschlagener Gurt", 119] },
    { options: { laenge: ["110 cm", "120 cm"] } },
  ),
  solution: [
    "article a",
    ".react-aria-Select button",
    "[role=option]",
    "text=In den Warenkorb",
    "text=Weiter zur Kasse",
    "text=Als Gast bestellen",
    see("input[name=email]"),
  ],
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/rest/products",
        cart: "/rest/cart",
        add: "/rest/cart/items",
        checkout: "/rest/checkout",
        order: "/rest/orders",
      },
      360,
    ),
    "GET /*": () => page({ title: "Appenzeller Hosenträger", lang: "de-CH", head: APP, css: "" }),
  }),
};
