import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { sprint: ["Sprint Training Fins", 42], glide: ["Glide Long Blade Fins", 58] },
    { options: { size: ["5-6", "7-8", "9-10"] } },
  ),
  solution: [
    "text=Decline",
    "text=Sprint Training Fins",
    "[role=combobox]",
    "[data-value='7-8']",
    "text=Add to cart",
    "text=Secure checkout",
    see("[name=email]"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/lines",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),
    "GET /*": () => page({ title: "Slipstream", lang: "en", head: APP, css: "" }),
  }),
};
