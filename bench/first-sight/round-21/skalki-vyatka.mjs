// Bitrix-like: a GET adds to the basket, Magnific Popup confirms, and a city prompt hangs under the header.
import { catalog, inputs, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [".product-item-title a", ".to-cart", ".mfp-content a", ".basket-btn-checkout", see("#f-ORDER_PROP_1")],
  products: catalog({ "skalka-uzor": ["Скалка с узором", 890], "skalka-buk": ["Скалка буковая", 540] }),
  routes: storefront({
    name: "Вятская скалка",
    locale: "ru-RU",
    currency: "RUB",
    paths: {
      list: "/catalog/",
      product: "/catalog/kukhnya/:id/",
      cart: "/personal/cart/",
      checkout: "/personal/order/make/",
    },
    head:
      stylesheet("magnific-popup/dist/magnific-popup.css") +
      script("jquery/dist/jquery.min.js") +
      script("magnific-popup/dist/jquery.magnific-popup.min.js"),
    css: ".btn{display:inline-block;background:#c33;color:#fff;padding:10px 22px;cursor:pointer}.popup-window{position:relative;background:#fff;margin:auto;width:380px;padding:30px}.confirm_region{position:absolute;top:60px;right:30px;background:#fff;padding:14px;box-shadow:0 2px 9px #888}",
    card: (p, s) =>
      `<div class="product-item" id="bx_3966226736_${p.id}">${picture(p)}<div class="product-item-title"><a href="${s.link(p)}">${p.name}</a></div><span>${p.price} руб./шт</span></div>`,
    buy: (p) =>
      `<p>В наличии: много</p><span class="btn to-cart" data-item="${p.id}"><span>В корзину</span></span><script>$('.to-cart').click(function(){$.getJSON('/ajax/item.php',{action:'ADD2BASKET',id:$(this).data('item'),quantity:1},function(r){$('#count').text(r.COUNT);$.magnificPopup.open({items:{src:'<div class="popup-window"><h3>Товар добавлен в корзину</h3><a class="btn" href="/personal/cart/">Перейти в корзину</a></div>'},tClose:'Закрыть'})})})</script>`,
    cart: (s) =>
      `<div id="basket-root">${s.lines()}<button class="btn basket-btn-checkout" data-entity="basket-checkout-button" onclick="location='/personal/order/make/'">Оформить заказ</button></div>`,
    checkout: (s) =>
      `<h1>Оформление заказа</h1><form id="bx-soa-order-form" method="post"><h2>Покупатель</h2>${inputs("labelled", { ORDER_PROP_1: "Ф.И.О.", ORDER_PROP_2: "E-Mail", ORDER_PROP_3: "Телефон", ORDER_PROP_7: "Адрес доставки" })}${s.lines()}<button class="btn">Оформить заказ</button></form>`,
    end: () =>
      `<div class="confirm_region">Ваш город Москва? <span class="btn" onclick="localStorage.city=1;this.parentNode.remove()">Да, верно</span></div><script>if(localStorage.city)$('.confirm_region').remove()</script>`,
    routes: (s) => ({
      "GET /ajax/item.php": ({ data }) => ({
        STATUS: s.shop.add(data.id, {}, data.quantity) ? "OK" : "ERROR",
        COUNT: s.shop.count,
      }),
    }),
  }),
};
