import { APP, catalog, fill, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { stick: ["Stick-on Name Labels", 19], iron: ["Iron-on Name Labels", 22], shoe: ["Shoe Dots", 12] },
    { options: { wording: [] } },
  ),
  solution: [".tile", fill("#wording", "Aroha"), "text=Add to cart", "text=Go to checkout", see("[name=email]")],
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/products",
        cart: "/api/cart",
        add: "/api/cart/lines",
        checkout: "/api/checkout",
        order: "/api/orders",
      },
      309,
    ),
    "GET /*": () => page({ title: "Pipit Labels", lang: "en-NZ", head: APP, css: "" }),
  }),
};
