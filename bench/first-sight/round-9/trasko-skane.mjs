// A Radix select, and a Radix dialog after the add.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", "[role=combobox]", "[role=option]", "#add", "#next", see("main input[name*=postcode]")],
  products: catalog(
    { "trasko-klassisk": ["Träsko Klassisk", 795], "trasko-flatad": ["Träsko Flätad", 895] },
    { options: { size: ["37", "38", "39"] } },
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
      440,
    ),
    "GET /*": () => page({ title: "Skånetoffeln", lang: "sv-SE", css: "", head: APP }),
  }),
};
