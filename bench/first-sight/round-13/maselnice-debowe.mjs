// Vuetify's chips and snackbar.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["main a:has(img)", ".v-chip", "#add", "#view", "#next", see("input[name*=postcode]")],
  products: catalog(
    { maselnica: ["Maselnica", 340], cebrzyk: ["Cebrzyk", 190] },
    { options: { pojemnosc: ["3 l", "5 l"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/shop-api/products",
        cart: "/shop-api/koszyk",
        add: "/shop-api/koszyk/items",
        checkout: "/shop-api/checkout",
        order: "/shop-api/orders",
      },
      340,
    ),
    "GET /*": () => page({ title: "Bednarz z Roztocza", lang: "pl-PL", css: "", head: APP }),
  }),
};
