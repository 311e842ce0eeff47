// Mantine chips, and a cookie bar.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", ".mantine-Chip-label", "#add", "#next", see("main input[name*=postcode]")],
  products: catalog(
    { "bolsa-jalapao": ["Bolsa Jalapão", 189], "mandala-trancada": ["Mandala trançada", 120] },
    { options: { cor: ["Natural", "Marrom"] } },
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
    "GET /*": () => page({ title: "Capim Dourado", lang: "pt-BR", css: "", head: APP }),
  }),
};
