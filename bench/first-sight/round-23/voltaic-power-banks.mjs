// A Material UI app that offers a protection plan before the cart.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".MuiCardActionArea-root",
    "text=Add to cart",
    "text=No thanks",
    "button:has-text('Secure checkout')",
    "text=Continue as guest",
    see("[name=zip]"),
  ],
  products: [
    ...catalog({ "vb-10k": ["Voltaic Slim 10K", 39], "vb-24k": ["Voltaic Pro 24K", 99] }),
    ...catalog({ care: ["2-year protection", 7] }, { extra: true }),
  ],
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/v2/catalog",
        cart: "/v2/carts/current",
        add: "/v2/carts/current/entries",
        checkout: "/v2/checkout/guest",
        order: "/v2/orders",
      },
      300,
    ),
    "GET /*": () => page({ title: "Voltaic", head: APP }),
  }),
};
