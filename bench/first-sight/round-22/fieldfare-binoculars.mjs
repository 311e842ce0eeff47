// A Mantine app with a magnification select, a basket drawer and a timed newsletter modal.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "text=Maybe later",
    "text=View details",
    ".mantine-Select-input",
    "[role=option]:has-text('10×42')",
    "text=Add to basket",
    "text=Go to checkout",
    see("[name=postcode]"),
  ],
  products: catalog(
    { marsh: ["Marsh ED Binoculars", 349], hedge: ["Hedgerow Compact", 159] },
    { options: { model: ["8×42", "10×42"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/store/products",
      cart: "/store/carts/current",
      add: "/store/carts/current/line-items",
      checkout: "/store/carts/current/shipping",
      order: "/store/carts/current/complete",
    }),
    "POST /store/subscribers": () => shop.sent("newsletter", {}),
    "GET /*": () => page({ title: "Fieldfare Optics", head: APP }),
  }),
};
