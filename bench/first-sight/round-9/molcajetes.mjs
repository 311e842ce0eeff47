// A Vaul bottom drawer follows the add.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", "#add", "#next", see("main input[name*=postcode]")],
  products: catalog({ "molcajete-grande": ["Molcajete grande", 780], metate: ["Metate", 1450] }),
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
      600,
    ),
    "GET /*": () => page({ title: "Piedra Volcánica", lang: "es-MX", css: "", head: APP }),
  }),
};
