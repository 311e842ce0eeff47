// Vant in Korean, laid out for a phone: the add opens a bottom sheet with the choice and a second add.
import { APP, jsonApi, page, see } from "../kit/index.ts";

const options = { volume: ["30ml", "50ml"] };
export default {
  expected: "works",
  solution: [
    "text=어성초",
    ".van-action-bar-button",
    "text=30ml",
    ".van-action-sheet .van-button",
    see("text=담았습니다"),
    ".van-nav-bar__right",
    "text=주문하기",
    see("text=주문서 작성"),
  ],
  products: [
    { id: "501", name: "어성초 진정 세럼", price: 28000, options },
    { id: "502", name: "쌀겨 수분 크림", price: 32000, options },
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/m/goods",
      cart: "/m/basket",
      add: "/m/basket",
      checkout: "/m/sheet",
      order: "/m/sheet",
    }),
    "GET /": () => page({ lang: "ko", title: "하늘뷰티", head: APP }),
  }),
};
