// MUI with React Router: a width in a select, sizes as chips, a snackbar, and a stepper at the checkout.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".MuiCardActionArea-root",
    "[role=combobox]",
    "[role=option]:has-text('Wide')",
    ".MuiChip-root:has-text('10')",
    "text=Add to bag",
    "text=View bag",
    "text=Secure checkout",
    see("[name=zip]"),
  ],
  products: catalog(
    { "tempo-4": ["Tempo 4 Road Shoe", 135], "ridge-2": ["Ridge 2 Trail Shoe", 150] },
    { options: { width: ["Regular", "Wide"], size: ["8", "9", "10"] }, soldOut: ["8"] },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/bff/products",
      cart: "/bff/bag",
      add: "/bff/bag/entries",
      checkout: "/bff/checkout",
      order: "/bff/orders",
    }),
    "GET /*": () => page({ title: "Tempo Running", head: APP, css: "" }),
  }),
};
