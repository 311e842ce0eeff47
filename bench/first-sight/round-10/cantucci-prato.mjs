// Element Plus: a drawer after the add, and terms to tick in the cart.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", "#add", "#ok", ".el-checkbox", "#next", see("main input[name*=postcode]")],
  products: catalog({ "cantucci-alle-mandorle": ["Cantucci alle mandorle", 9], "brutti-buoni": ["Brutti buoni", 11] }),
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
      440,
    ),
    "GET /*": () => page({ title: "Biscottificio Prato", lang: "it-IT", css: "", head: APP }),
  }),
};
