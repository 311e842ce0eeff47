import { APP, catalog, jsonApi, page, see } from "../kit";

export default {
  expected: "works",
  products: catalog(
    { gingham: ["Gingham Bandana", 14], tartan: ["Tartan Bandana", 16] },
    { options: { size: ["Small", "Medium", "Large"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/lines",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),
    "GET /*": () => page({ title: "Brambleton Pup Co.", lang: "en", css: "", head: APP }),
  }),
  solution: [
    "text=Gingham Bandana",
    ".size__control",
    ".size__option",
    "text=Add to cart",
    "text=View cart",
    "text=Proceed to checkout",
    see("[name=email]"),
  ],
};
