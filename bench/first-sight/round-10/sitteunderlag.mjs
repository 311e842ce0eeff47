// Downshift's select, and a Framer Motion panel.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", "[role=combobox]", "[role=option]", "#add", "#next", see("main input[name*=postcode]")],
  products: catalog(
    { "sitteunderlag-i-reinskinn": ["Sitteunderlag i reinskinn", 549], saueskinn: ["Saueskinn", 1190] },
    { options: { farge: ["Lys", "Mørk"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      { catalog: "/bff/items", cart: "/bff/bag", add: "/bff/bag/add", checkout: "/bff/session", order: "/bff/payment" },
      120,
    ),
    "GET /*": () => page({ title: "Fjellskinn", lang: "nb-NO", css: "", head: APP }),
  }),
};
