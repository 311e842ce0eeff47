// Headless UI's listbox, and a cookie bar.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    "[aria-haspopup=listbox]",
    "[role=option]",
    "#add",
    "#next",
    see("input[name*=postcode]"),
  ],
  products: catalog(
    { mezzaluna: ["Mezzaluna", 36], trinciante: ["Trinciante", 58] },
    { options: { manico: ["Ulivo", "Corno"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/rest/products",
        cart: "/rest/carrello",
        add: "/rest/carrello/items",
        checkout: "/rest/checkout",
        order: "/rest/orders",
      },
      355,
    ),
    "GET /*": () => page({ title: "Lame di Scarperia", lang: "it-IT", css: "", head: APP }),
  }),
};
