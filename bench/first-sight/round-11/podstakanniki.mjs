// Knockout turns the add button into a link to the cart.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#kupit",
    "#v-korzine",
    "main a.btn",
    see("[name=street]"),
  ],
  products: catalog({ nikel: ["Подстаканник никелированный", 1900], latun: ["Подстаканник латунный", 2600] }),
  routes: storefront({
    name: "Кольчугинская лавка",
    locale: "ru-RU",
    currency: "RUB",
    head: APP,
    paths: {
      product: "/catalog/:id",
      cart: "/personal/cart/",
      checkout: "/personal/order/make/",
      add: "/ajax/basket.php",
    },
    added: (s) => s.shop.cart,
    buy: (p) =>
      `<div id="item" data-id="${p.id}"><a id="kupit" href="javascript:void(0)" data-bind="click: add, hidden: added">Купить</a><a id="v-korzine" href="/personal/cart/" data-bind="visible: added" style="display:none">В корзине ✓</a> <a href="/info/delivery">Купить в 1 клик</a></div>`,
  }),
};
