// Bitrix with an Element Plus island: a city question, and a button that becomes a link to the cart.
import { APP, catalog, inputs, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "text=Да, верно",
    ".product-item-title a",
    "#offer .el-button",
    "text=В корзине",
    "[data-entity=basket-checkout-button]",
    see("[name=ORDER_PROP_3]"),
  ],
  products: catalog({ kupchikha: ["Грелка «Купчиха»", 2400], petushok: ["Грелка «Петушок»", 1350] }),
  routes: storefront({
    name: "Чайная лавка",
    locale: "ru-RU",
    currency: "RUB",
    head: APP,
    paths: {
      list: "/catalog/",
      product: "/catalog/grelki/:id/",
      cart: "/personal/cart/",
      checkout: "/personal/order/make/",
    },
    card: (p, s) =>
      `<div class="product-item-container">${picture(p)}<div class="product-item-title"><a href="${s.link(p)}">${p.name}</a></div>${s.price(p.price)}</div>`,
    buy: (p) => `<p>В наличии</p><div id="offer" data-id="${p.id}"></div>`,
    end: () => `<div id="geo"></div>`,
    cart: (s) =>
      `<div id="basket-root"><button data-entity="basket-checkout-button" onclick="location='${s.paths.checkout}'">Оформить заказ</button>${s.lines()}</div>`,
    checkout: (s) =>
      `<h1>Оформление заказа</h1><form method="post" id="bx-soa-order-form"><h2>Покупатель</h2>${inputs("labelled", { ORDER_PROP_1: "Ф.И.О.", ORDER_PROP_2: "E-Mail", ORDER_PROP_3: "Телефон", ORDER_PROP_7: "Адрес доставки" })}${s.lines()}<button>Оформить заказ</button></form>`,
    routes: ({ shop }) => ({
      "POST /bitrix/services/main/ajax.php": ({ data }) => ({
        status: shop.add(data.productId, {}, data.quantity) ? "success" : "error",
        data: { count: shop.count },
      }),
    }),
  }),
};
