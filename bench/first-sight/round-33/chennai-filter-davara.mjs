import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    {
      "davara-set": ["Brass Davara Tumbler Set", 649],
      "drip-filter": ["Brass Coffee Filter", 899],
      "steel-filter": ["Steel Coffee Filter", 399],
    },
    { options: { capacity: ["150 ml", "200 ml", "300 ml"] } },
  ),
  solution: [
    "#rcc-decline-button",
    ".card a",
    ".size__control",
    ".size__option:has-text('200 ml')",
    "text=Add To Cart",
    see(".Toastify__toast"),
    ".navbar >> text=Cart",
    "text=Proceed To Checkout",
    see("#address"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/items",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),
    "GET /*": () => page({ title: "Davara & Co.", lang: "en-IN", head: APP, css: "" }),
  }),
};
