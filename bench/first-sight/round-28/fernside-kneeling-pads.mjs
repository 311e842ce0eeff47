import { APP, catalog, jsonApi, page, see } from "../kit";

export default {
  expected: "works",
  products: catalog(
    { cork: ["Cork Kneeling Pad", 26], waxed: ["Waxed Canvas Kneeler", 42] },
    { options: { colour: ["Olive", "Tan"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/lines",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),
    "GET /*": () => page({ title: "Fernside", lang: "en", css: "", head: APP }),
  }),
  solution: ["text=Quick view", "[role=radio]", "text=Add to basket", "a:text-is('Checkout')", see("[name=email]")],
};
