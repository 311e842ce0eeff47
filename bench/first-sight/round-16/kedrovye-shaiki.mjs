// An Element Plus shop that asks about the visitor's city; the add button turns into a cart link.
import { APP, catalog, jsonApi, page, see, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "text=Да, верно",
    ".el-card a",
    "button:has-text('В корзину')",
    "text=В корзине",
    "text=Перейти к оформлению",
    see("[name=phone]"),
  ],
  products: catalog({ "shaika-10": ["Шайка кедровая 10 л", 2490], "kovsh-05": ["Ковш банный 0,5 л", 890] }),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/local/api/catalog",
      cart: "/local/api/basket",
      add: "/local/api/basket/add",
      checkout: "/local/api/order/form",
      order: "/local/api/order/save",
    }),
    "GET /*": () =>
      page({ title: "Бондарь Алтая", lang: "ru", css: "", head: stylesheet("element-plus/dist/index.css") + APP }),
  }),
};
