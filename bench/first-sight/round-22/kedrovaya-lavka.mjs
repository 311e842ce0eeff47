// An Element Plus shop that asks for the city first; the add button turns into a link to the cart.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "text=Да, верно",
    ".el-card a",
    "button:has-text('В корзину')",
    "text=В корзине",
    "text=Оформить заказ",
    see("[name=PHONE]"),
  ],
  products: catalog({ maslo: ["Кедровое масло, 250 мл", 1290], yadro: ["Ядро кедрового ореха, 500 г", 1650] }),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/local/api/catalog",
      cart: "/local/api/basket",
      add: "/local/api/basket/add",
      checkout: "/local/api/order/init",
      order: "/local/api/order/save",
    }),
    "GET /*": () => page({ title: "Кедровая лавка", lang: "ru", head: APP, css: "" }),
  }),
};
