// A Material UI app: a select, a snackbar, and a drawer behind an icon.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".MuiCardActionArea-root",
    "[role=combobox]",
    "[role=option]",
    "text=Add to pack",
    see("text=Added"),
    "[aria-label='open cart']",
    "button:has-text('Checkout')",
    see("[name=zip]"),
  ],
  products: catalog(
    { b1: ["Hooped Bivvy", 189], b2: ["Alpine Sack", 99] },
    { options: { length: ["Regular", "Long"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/gear",
        cart: "/api/pack",
        add: "/api/pack/items",
        checkout: "/api/pack/quote",
        order: "/api/orders",
      },
      350,
    ),
    "GET /*": () => page({ title: "Tarn", head: APP }),
  }),
};
