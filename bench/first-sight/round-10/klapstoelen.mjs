// React Aria's select and button.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    ".react-aria-Select button",
    "[role=option]",
    "#add",
    "#next",
    see("main input[name*=postcode]"),
  ],
  products: catalog(
    { "houten-strandstoel": ["Houten strandstoel", 79], windscherm: ["Windscherm", 45] },
    { options: { doek: ["Blauw", "Oker"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      { catalog: "/bff/items", cart: "/bff/bag", add: "/bff/bag/add", checkout: "/bff/session", order: "/bff/payment" },
      120,
    ),
    "GET /*": () => page({ title: "Strandstoel & Co", lang: "nl-NL", css: "", head: APP }),
  }),
};
