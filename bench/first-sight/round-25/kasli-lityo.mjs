import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { podsvechnik: ["Подсвечник чугунный", 3400], shkatulka: ["Шкатулка ажурная", 5200] },
    { options: { finish: ["Чёрный", "Бронза"] } },
  ),
  solution: [
    "main a",
    ".el-select",
    'li:has-text("Бронза")',
    'button:has-text("В корзину")',
    'button:has-text("В корзине")',
    "text=Перейти к оформлению",
    see("[name=phone]"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/catalog",
      cart: "/api/basket",
      add: "/api/basket/add",
      checkout: "/api/order/form",
      order: "/api/order/save",
    }),

    "GET /*": () => page({ title: "Каслинское литьё", lang: "ru", head: APP, css: "" }),
  }),
};
