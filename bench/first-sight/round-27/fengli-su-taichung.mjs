import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { tu: ["土鳳梨酥", 420], danhuang: ["鳳凰酥", 460], taiyang: ["太陽餅", 360] },
    { options: { box: ["10入", "20入"] } },
  ),
  solution: [
    "article a",
    ".van-action-bar-button",
    ".van-radio",
    ".van-action-sheet .van-button",
    ".van-submit-bar__button",
    see("input[name=email]"),
  ],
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
      200,
    ),
    "GET /*": () => page({ title: "台中鳳梨酥", lang: "zh-TW", head: APP, css: "" }),
  }),
};
