// A Radix menu opens from the add's own mini-cart.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", "#add", "#mini", "[role=menuitem]", "#next", see("main input[name*=postcode]")],
  products: catalog({ 1215: ["بشقاب مینا", 7800000], 1216: ["گلدان مینا", 12500000] }),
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
    "GET /*": () => page({ title: "میناکاری اصفهان", lang: "fa-IR", css: "", head: APP }),
  }),
};
