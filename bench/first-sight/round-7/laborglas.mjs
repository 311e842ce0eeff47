// react-select for the volume, and a React-Toastify toast; the basket is a page.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    ".vol__control",
    ".vol__option",
    "text=In den Korb",
    see(".Toastify__toast"),
    "header a[href='/korb']",
    "text=Weiter zur Adresse",
    see("[name=street]"),
  ],
  products: catalog(
    { becher: ["Becherglas", 6.8], kolben: ["Erlenmeyerkolben", 9.4] },
    { options: { volumen: ["100 ml", "250 ml"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/rest/artikel",
      cart: "/rest/korb",
      add: "/rest/korb/positionen",
      checkout: "/rest/kasse",
      order: "/rest/auftrag",
    }),

    "GET /*": () => page({ title: "Laborglas Ilmenau", lang: "de-DE", head: APP, css: "" }),
  }),
};
