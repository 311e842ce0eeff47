// Vuetify: a select, and a snackbar that links the cart.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", ".v-select", ".v-list-item", "#add", "#ok", "#next", see("main input[name*=postcode]")],
  products: catalog(
    { "warmflasche-filz": ["Wärmflasche Filz", 29], kirschkernkissen: ["Kirschkernkissen", 17] },
    { options: { farbe: ["Grau", "Rot"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/store/v2/catalog",
        cart: "/store/v2/basket",
        add: "/store/v2/basket/lines",
        checkout: "/store/v2/checkout",
        order: "/store/v2/complete",
      },
      280,
    ),
    "GET /*": () => page({ title: "Wärmflaschenwerk", lang: "de-DE", css: "", head: APP }),
  }),
};
