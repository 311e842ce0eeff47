import { APP, catalog, jsonApi, page, see } from "../kit";

export default {
  expected: "works",
  products: catalog(
    { twist: ["Easy Twist Jar Opener", 19], shelf: ["Under-Shelf Opener", 24] },
    { options: { hand: ["Left-handed", "Right-handed"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/lines",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),
    "GET /*": () => page({ title: "Openhand", lang: "en", css: "", head: APP }),
  }),
  solution: [
    "text=Easy Twist",
    ".react-aria-Select button",
    "[role=option]",
    "text=Add to cart",
    "text=Review cart",
    "text=Check out",
    see("[name=email]"),
  ],
};
