import { APP, catalog, jsonApi, page, see } from "../kit";

export default {
  expected: "works",
  products: catalog(
    { desk: ["Desk Pegboard Kit", 54], wall: ["Wall Pegboard Kit", 88] },
    { options: { wood: ["Birch", "Walnut"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/lines",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),
    "GET /*": () => page({ title: "Lattice", lang: "en", css: "", head: APP }),
  }),
  solution: [
    "text=Desk Pegboard",
    "md-radio",
    "text=Add to cart",
    "md-filled-button:has-text('Checkout')",
    see("[name=email]"),
  ],
};
