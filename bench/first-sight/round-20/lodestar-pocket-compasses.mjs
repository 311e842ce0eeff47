// Mantine with hash routes: chips for the hemisphere, and terms to tick on the cart page.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "text=Browse instruments",
    "text=View details",
    "label:has-text('Northern')",
    "text=Add to bag",
    "text=Review bag",
    "[type=checkbox]",
    "text=Secure checkout",
    see("[name=email]"),
  ],
  products: catalog(
    { hunter: ["Brass Hunter", 74], sighting: ["Sighting Compass", 96] },
    { options: { zone: ["Northern", "Southern"] } },
  ),
  routes: (shop) => ({
    "GET /": () => page({ title: "Lodestar", head: APP }),
    ...jsonApi(shop, {
      catalog: "/store/products",
      cart: "/store/carts/cart_01J",
      add: "/store/carts/cart_01J/line-items",
      checkout: "/store/shipping-options",
      order: "/store/carts/cart_01J/complete",
    }),
  }),
};
