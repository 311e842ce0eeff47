// React Aria: a quick-add dialog with a radio group, whose contents become the cart.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["text=Quick add", ".react-aria-Radio", "text=Add to cart", "[role=dialog] a", see("[name=street]")],
  products: catalog({ crew: ["Merino Crew", 24], ankle: ["Merino Ankle", 19] }, { options: { size: ["S", "M", "L"] } }),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/v1/products",
      cart: "/v1/cart",
      add: "/v1/cart/add",
      checkout: "/v1/checkout",
      order: "/v1/orders",
    }),

    "GET /*": () => page({ title: "Talus Socks", lang: "en-US", head: APP, css: "" }),
  }),
};
