// Bitrix-like: a question about the city, and an a11y-dialog after the add.
import { catalog, inputs, picture, script, see, storefront } from "../kit/index.ts";

const okno = (id, title, body) =>
  `<div class="popup-window" id="${id}" aria-hidden="true" aria-label="${title}"><div role="document"><button data-a11y-dialog-hide aria-label="Закрыть">×</button><h3>${title}</h3>${body}</div></div>`;
export default {
  expected: "works",
  solution: [
    "text=Да, верно",
    ".product-item-title a",
    ".product-item-detail-buy-button",
    "text=Перейти в корзину",
    "[data-entity=basket-checkout-button]",
    see("[name=ORDER_PROP_1]"),
  ],
  products: catalog({ "tues-med": ["Туес для мёда 1 л", 1450], "tues-krupa": ["Туес для круп 2 л", 1980] }),
  routes: storefront({
    name: "Северный туес",
    locale: "ru-RU",
    currency: "RUB",
    paths: {
      list: "/catalog/",
      product: "/catalog/tuesa/:id/",
      cart: "/personal/cart/",
      checkout: "/personal/order/make/",
    },
    head: script("a11y-dialog/dist/a11y-dialog.min.js"),
    css: ".popup-window{position:fixed;inset:0;background:#0006;display:grid;place-items:center}.popup-window[aria-hidden=true]{display:none}.popup-window>div{background:#fff;padding:32px}",
    home: (s) =>
      `<h1>Береста из Каргополя</h1>${s.grid()}${okno("city", "Ваш город — Москва?", "<button data-a11y-dialog-hide>Да, верно</button>")}<script>new A11yDialog(city).show()</script>`,
    card: (p, s) =>
      `<div class="product-item" data-entity="item">${picture(p)}<h3 class="product-item-title"><a href="${s.link(p)}">${p.name}</a></h3>${p.price} руб.</div>`,
    buy: (p) =>
      `<a class="product-item-detail-buy-button" id="bx_117848907_add_basket_link" href="javascript:void(0);"><span>В корзину</span></a>${okno("added", "Товар добавлен в корзину", `<p>${p.name}</p><button onclick="location='/personal/cart/'">Перейти в корзину</button>`)}<script>var popup=new A11yDialog(added);bx_117848907_add_basket_link.onclick=()=>{fetch('?action=ADD2BASKET',{method:'POST',body:new URLSearchParams({ajax_basket:'Y',quantity:1})}).then(()=>popup.show())}</script>`,
    cart: (s) =>
      `<div id="basket-root">${s.lines()}<button data-entity="basket-checkout-button" onclick="location='/personal/order/make/'">Оформить заказ</button></div>`,
    checkout: (s) =>
      `<h1>Оформление заказа</h1><form id="bx-soa-order-form" method="post"><h2>Покупатель</h2>${inputs("labelled", { ORDER_PROP_1: "Ф.И.О.", ORDER_PROP_2: "E-Mail", ORDER_PROP_3: "Телефон", ORDER_PROP_7: "Адрес доставки" })}${s.lines()}<button>Оформить заказ</button></form>`,
    routes: (s) => ({
      "POST /catalog/tuesa/:id/": ({ data }) => ({ STATUS: s.shop.add(data.id, {}, data.quantity) ? "OK" : "ERROR" }),
    }),
  }),
};
