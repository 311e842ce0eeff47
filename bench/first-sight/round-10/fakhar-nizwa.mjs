// A right-to-left Vue store whose add bar is Vant's.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", ".van-radio", ".van-action-bar-button", "#next", see("main input[name*=postcode]")],
  products: catalog({ 1159: ["مبخرة فخار", 65], 1160: ["جحلة ماء", 90] }, { options: { size: ["صغير", "كبير"] } }),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      { catalog: "/bff/items", cart: "/bff/bag", add: "/bff/bag/add", checkout: "/bff/session", order: "/bff/payment" },
      280,
    ),
    "GET /*": () => page({ title: "فخار نزوى", lang: "ar-AE", css: "", head: APP }),
  }),
};
