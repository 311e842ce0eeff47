// Vuetify chips for the weight; the button turns into a link to the cart.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".v-card",
    ".v-chip",
    "text=В корзину",
    "text=Перейти в корзину",
    "text=Оформить заказ",
    see("[name=street]"),
  ],
  products: catalog(
    { yablochnaya: ["Пастила яблочная", 460], smokva: ["Смоква вишнёвая", 390] },
    { options: { ves: ["200 г", "400 г"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/catalog",
      cart: "/api/basket",
      add: "/api/basket/add",
      checkout: "/api/order/form",
      order: "/api/order",
    }),

    "GET /*": () => page({ title: "Коломенская пастила", lang: "ru-RU", head: APP }),
  }),
};
