import { APP, catalog, jsonApi, page, see } from "../kit";

export default {
  expected: "add",
  products: catalog({ barend: ["Bar-End Mirror", 24], wide: ["Wide-View Mirror", 31] }),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/lines",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),
    // The mutation is refused inside a 200, and the client never looks at `errors`.
    "POST /graphql": ({ data }) =>
      shop.dropAdd(data.variables.id, { data: null, errors: [{ message: 'Unknown argument "merchandiseId".' }] }),
    "GET /*": () => page({ title: "Voltline", lang: "en", css: "", head: APP }),
  }),
  solution: [
    "text=Bar-End",
    "text=Add to cart",
    see("text=Added to your cart"),
    "header a[href='/cart']",
    see("text=Your cart is empty"),
  ],
};
