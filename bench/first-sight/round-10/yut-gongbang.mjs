// The checkout's route was renamed, and the cart still links to the old one.
import { APP, catalog, jsonApi, page, status, wait } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: ["article a", "#add", "#next", wait(800)],
  products: catalog({ 1355: ["윷놀이 세트", 18000], 1356: ["제기 세트", 7000] }),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/products",
        cart: "/api/cart",
        add: "/api/cart/items",
        checkout: "/api/checkout",
        order: "/api/orders",
      },
      280,
    ),
    "GET /api/checkout": () => status(404, { error: "not found" }),
    "GET /*": () => page({ title: "전통놀이 공방", lang: "ko-KR", css: "", head: APP }),
  }),
};
