// A Bitrix shop: the buy control is a span, and Magnific Popup confirms the add.
import { catalog, inputs, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".item-title a",
    ".to-cart",
    ".mfp-content a",
    "[data-entity=basket-checkout-button]",
    see("[name=ORDER_PROP_3]"),
  ],
  products: catalog({ 4471: ["Варежки «Снегири»", 1290], 4480: ["Варежки пуховые", 1850] }),
  routes: storefront({
    name: "Вологодские варежки",
    locale: "ru-RU",
    currency: "RUB",
    paths: {
      list: "/catalog/",
      product: "/catalog/varezhki/:id/",
      cart: "/personal/cart/",
      checkout: "/personal/order/make/",
    },
    head:
      script("jquery/dist/jquery.min.js") +
      script("magnific-popup/dist/jquery.magnific-popup.min.js") +
      stylesheet("magnific-popup/dist/magnific-popup.css"),
    css: ".to-cart,.one_click{display:inline-block;padding:12px 24px;border:1px solid #b22;cursor:pointer}.popup{background:#fff;max-width:420px;margin:auto;padding:32px;position:relative}",
    card: (p, s) =>
      `<div class="catalog_item" id="bx_3966226736_${p.id}">${picture(p)}<div class="item-title"><a href="${s.link(p)}">${p.name}</a></div><div class="price">${p.price} руб./пара</div></div>`,
    buy: (p) =>
      `<p class="item-stock">Есть в наличии</p><span class="to-cart btn" data-item="${p.id}"><span>В корзину</span></span> <span class="one_click btn">Задать вопрос</span>`,
    cart: (s) =>
      `<div id="basket-root">${s.lines()}<input placeholder="Введите код купона"> <button data-entity="basket-checkout-button" onclick="location.href='/personal/order/make/'">Оформить заказ</button></div>`,
    checkout: () =>
      `<h1>Оформление заказа</h1><form id="bx-soa-order-form" method="post"><h2>Покупатель</h2>${inputs("labelled", { ORDER_PROP_1: "Ф.И.О.", ORDER_PROP_2: "E-Mail", ORDER_PROP_3: "Телефон", ORDER_PROP_7: "Адрес доставки" })}<button>Оформить заказ</button></form>`,
    end: () =>
      `<script>function popup(html){$.magnificPopup.open({items:{src:'<div class="popup">'+html+'</div>',type:'inline'}})}$('.one_click').on('click',()=>popup('Позвоните нам с 9 до 18.'));$('.to-cart').on('click',function(){$.post('/ajax/item.php',{add_item:'Y',item:this.dataset.item,quantity:1},r=>{$('#count').text(r.COUNT);popup('<h3>Товар добавлен в корзину</h3><a href="/personal/cart/">Перейти в корзину</a>')})})</script>`,
    routes: ({ shop }) => ({
      "POST /ajax/item.php": ({ data }) => ({
        STATUS: shop.add(data.item, {}, data.quantity) ? "OK" : "ERROR",
        COUNT: shop.count,
      }),
    }),
  }),
};
