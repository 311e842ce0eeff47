// Vant: a tab bar at the bottom leads to the cart.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy button",
    see(".van-badge"),
    ".van-tabbar-item >> nth=1",
    "main .van-button",
    see("[name=street]"),
  ],
  products: catalog({ yujeong: ["유정란 20구", 12900], guun: ["구운란 30구", 15900] }),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/m/api/products",
        cart: "/m/api/cart",
        add: "/m/api/cart/items",
        checkout: "/m/api/checkout",
        order: "/m/api/orders",
      },
      107,
    ),
    "GET /*": () => page({ title: "아침농장", lang: "ko-KR", head: APP, css: "" }),
  }),
};
