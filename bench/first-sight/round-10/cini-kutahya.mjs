// Ariakit's select and dialog.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", "[role=combobox]", "[role=option]", "#add", "#next", see("main input[name*=postcode]")],
  products: catalog(
    { "cini-tabak": ["Çini Tabak", 850], "cini-vazo": ["Çini Vazo", 1400] },
    { options: { boy: ["25 cm", "30 cm"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/products",
        cart: "/api/cart",
        add: "/api/cart/items",
        checkout: "/api/checkout",
        order: "/api/orders",
      },
      120,
    ),
    "GET /*": () => page({ title: "Kütahya Çini", lang: "tr-TR", css: "", head: APP }),
  }),
};
