import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { geletka: ["Geletka na bryndzu", 34], forma: ["Forma na oštiepok", 42], varecha: ["Bačovská varecha", 15] },
    { options: { variant: ["Javor", "Slivka"] } },
  ),
  solution: [
    ".tile",
    ".v-select",
    ".v-list-item:has-text('Javor')",
    "text=Vložiť do košíka",
    "text=Prejsť k objednávke",
    see("[name=email]"),
  ],
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/products",
        cart: "/api/cart",
        add: "/api/cart/lines",
        checkout: "/api/checkout",
        order: "/api/orders",
      },
      318,
    ),
    "GET /*": () => page({ title: "Salašnícka dielňa", lang: "sk-SK", head: APP, css: "" }),
  }),
};
