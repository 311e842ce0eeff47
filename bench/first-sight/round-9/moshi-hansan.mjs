// Vant: the add bar opens a bottom sheet for the colour.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", "#add", ".van-radio", "#ok", "#next", see("main input[name*=postcode]")],
  products: catalog(
    { 1089: ["모시 스카프", 48000], 1090: ["모시 베개", 62000] },
    { options: { color: ["아이보리", "쪽빛"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/store/v2/catalog",
        cart: "/store/v2/basket",
        add: "/store/v2/basket/lines",
        checkout: "/store/v2/checkout",
        order: "/store/v2/complete",
      },
      600,
    ),
    "GET /*": () => page({ title: "한산모시", lang: "ko-KR", css: "", head: APP }),
  }),
};
