import { APP, catalog, jsonApi, page, see } from "../kit";

export default {
  expected: "works",
  products: catalog(
    { cloud: ["Felt Cloud Mobile", 64], finch: ["Paper Finch Mobile", 48] },
    { options: { palette: ["Oat", "Sage", "Dusk"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/lines",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),
    "GET /*": () => page({ title: "Dapple", lang: "en", css: "", head: APP }),
  }),
  solution: [
    "text=Felt Cloud",
    "label:has-text('Sage')",
    "text=Add to basket",
    "text=Go to checkout",
    "text=Continue as guest",
    see("[name=email]"),
  ],
};
