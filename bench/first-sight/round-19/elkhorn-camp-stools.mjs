// A Material UI app with client routes, a select and a cart drawer.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".MuiCardActionArea-root",
    "[role=combobox]",
    "[role=option]",
    "button:has-text('Add to pack')",
    "text=Secure checkout",
    see("[name=zip]"),
  ],
  products: catalog(
    { tripod: ["Tripod Stool", 59], "low-folder": ["Low Folding Stool", 74] },
    { options: { seat: ["Waxed canvas", "Bridle leather"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/v1/gear",
        cart: "/v1/carts/current",
        add: "/v1/carts/current/items",
        checkout: "/v1/checkout",
        order: "/v1/orders",
      },
      350,
    ),
    "GET /*": () => page({ title: "Elkhorn", head: APP }),
  }),
};
