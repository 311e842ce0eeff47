// A phone-first Vant shop: an action bar opens a bottom sheet with the options.
import { APP, catalog, jsonApi, page, see, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".van-card",
    ".van-action-bar-button",
    ".van-radio",
    ".van-popup .van-button",
    ".van-dialog__confirm",
    ".van-submit-bar__button",
    see("[name=address]"),
  ],
  products: catalog(
    { 301: ["양단 보자기", 18000], 302: ["모시 조각보", 46000] },
    { options: { color: ["쪽빛", "연분홍"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/m/api/goods",
      cart: "/m/api/basket",
      add: "/m/api/basket/put",
      checkout: "/m/api/orderform",
      order: "/m/api/pay",
    }),
    "GET /": () => page({ title: "보자기마을", lang: "ko", head: stylesheet("vant/lib/index.css") + APP }),
  }),
};
