// The cart service is unavailable.
import { APP, catalog, jsonApi, page, see, status } from "../kit/index.ts";

export default {
  expected: "add",
  solution: ["main a:has(img)", "#add", see("[role=alert]")],
  products: catalog({ "scree-gaiter": ["Scree gaiter", 38], "snow-gaiter": ["Snow gaiter", 64] }),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/v1/products",
        cart: "/v1/cart",
        add: "/v1/cart/items",
        checkout: "/v1/checkout",
        order: "/v1/orders",
      },
      340,
    ),
    "POST /v1/cart/items": ({ data }) => shop.dropAdd(data.id, status(503, { error: "upstream_unavailable" })),
    "GET /*": () => page({ title: "Cascade Gaiter Lab", lang: "en-US", css: "", head: APP }),
  }),
};
