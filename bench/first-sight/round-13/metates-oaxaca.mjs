// Mantine's select.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    ".mantine-Select-input",
    "[role=option]",
    "#add",
    "#next",
    see("input[name*=postcode]"),
  ],
  products: catalog(
    { "metate-chico": ["Metate chico", 1400], "comal-de-barro": ["Comal de barro", 280] },
    { options: { acabado: ["Natural", "Curado"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/store/products",
        cart: "/store/carrito",
        add: "/store/carrito/items",
        checkout: "/store/checkout",
        order: "/store/orders",
      },
      310,
    ),
    "GET /*": () => page({ title: "Piedra y Maíz", lang: "es-MX", css: "", head: APP }),
  }),
};
