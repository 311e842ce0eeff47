// A Headless UI listbox.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    "[aria-haspopup=listbox]",
    "[role=option]",
    "#add",
    "#next",
    see("main input[name*=postcode]"),
  ],
  products: catalog(
    { "slje-telemark": ["Sølje Telemark", 2490], mansjettknapper: ["Mansjettknapper", 990] },
    { options: { finish: ["Oksidert", "Forgylt"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      { catalog: "/bff/items", cart: "/bff/bag", add: "/bff/bag/add", checkout: "/bff/session", order: "/bff/payment" },
      120,
    ),
    "GET /*": () => page({ title: "Bunadsølv", lang: "nb-NO", css: "", head: APP }),
  }),
};
