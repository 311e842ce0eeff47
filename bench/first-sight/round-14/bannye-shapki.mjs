// An Element Plus app that asks about the visitor's city, and turns the add button into a link to the cart.
import { APP, catalog, jsonApi, page, see, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "text=Да, верно",
    ".el-card a",
    "button:has-text('В корзину')",
    "text=В корзине",
    "text=Перейти к оформлению",
    see("[name=address]"),
  ],
  products: catalog({
    budenovka: ["Шапка «Будёновка»", 890],
    kolpak: ["Колпак войлочный", 650],
    rukavitsa: ["Рукавица для бани", 390],
  }),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/v2/catalog",
      cart: "/api/v2/basket",
      add: "/api/v2/basket/add",
      checkout: "/api/v2/order/form",
      order: "/api/v2/order/create",
    }),
    "GET /*": () =>
      page({ title: "С лёгким паром", lang: "ru", css: "", head: stylesheet("element-plus/dist/index.css") + APP }),
  }),
};
