// Vant: the action bar opens a sheet, where the size is chosen and confirmed.
import { APP, catalog, jsonApi, page, see, wait } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    ".van-action-bar-button",
    wait(700),
    ".van-radio",
    ".van-action-sheet .van-button",
    ".van-submit-bar button",
    see("[name=street]"),
  ],
  products: catalog(
    { gohan: ["ごはん土鍋", 12000], mushi: ["蒸し土鍋", 9900] },
    { options: { size: ["二合", "三合"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/h5/products",
        cart: "/h5/cart",
        add: "/h5/cart/items",
        checkout: "/h5/checkout",
        order: "/h5/orders",
      },
      470,
    ),
    "GET /*": () => page({ title: "伊賀 土鍋舎", lang: "ja-JP", head: APP, css: "" }),
  }),
};
