// A one-page Mantine shop: products open in a modal, and the form is in the cart drawer.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "text=View details",
    "label:has-text('90 cm')",
    "text=Add to basket",
    "text=Go to checkout",
    see("[name=suburb]"),
  ],
  products: catalog(
    { coir: ["Bendable Coir Pole", 19], sphagnum: ["Sphagnum D-Pole", 26] },
    { options: { height: ["60 cm", "90 cm"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/store/products",
      cart: "/store/carts/cart_01J",
      add: "/store/carts/cart_01J/line-items",
      checkout: "/store/shipping-options",
      order: "/store/carts/cart_01J/complete",
    }),
    "GET /": () => page({ title: "Fernhill Plant Supports", lang: "en-NZ", head: APP }),
  }),
};
