// react-modal asks whether to go to the cart.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", "#add", "#ok", "#next", see("main input[name*=postcode]")],
  products: catalog({ 1145: ["자개 보석함", 89000], 1146: ["자개 명함집", 32000] }),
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
      600,
    ),
    "GET /*": () => page({ title: "통영 나전칠기", lang: "ko-KR", css: "", head: APP }),
  }),
};
