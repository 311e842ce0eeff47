// Element Plus: a select and a dialog.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    ".el-select",
    ".el-select-dropdown__item",
    "#add",
    "#ok",
    "#next",
    see("main input[name*=postcode]"),
  ],
  products: catalog(
    { 1152: ["Чайная пара", 2400], 1153: ["Маслёнка", 1700] },
    { options: { rospis: ["Кобальт", "Золото"] } },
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
      120,
    ),
    "GET /*": () => page({ title: "Гжельский фарфор", lang: "ru-RU", css: "", head: APP }),
  }),
};
