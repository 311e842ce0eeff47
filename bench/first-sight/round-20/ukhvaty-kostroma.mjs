// In the manner of Bitrix: a span adds by a GET, SweetAlert confirms, and a one-click form sits alongside.
import { catalog, inputs, picture, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [".item-title a", ".to-cart", ".swal2-confirm", ".basket-btn-checkout", see("[name=ORDER_PROP_3]")],
  products: catalog({ ukhvat_kovanyy: ["Ухват кованый", 1890], kocherga: ["Кочерга витая", 1240] }),
  routes: storefront({
    name: "Печной угол",
    locale: "ru-RU",
    currency: "RUB",
    paths: {
      list: "/catalog/",
      product: "/catalog/utvar/:id/",
      cart: "/personal/cart/",
      checkout: "/personal/order/make/",
    },
    head: script("sweetalert2/dist/sweetalert2.all.min.js"),
    css: "span.btn{display:inline-block;padding:12px 22px;border:1px solid #c40;cursor:pointer}.to-cart{background:#c40;color:#fff}",
    card: (p, s) =>
      `<div class="catalog_item" id="bx_3966226736_${p.id}">${picture(p)}<div class="item-title"><a href="${s.link(p)}"><span>${p.name}</span></a></div><div class="item-stock">Много</div>${s.price(p.price)}/шт</div>`,
    buy: (p) =>
      `<span class="btn to-cart">В корзину</span> <span class="btn one_click">Купить в 1 клик</span><script>document.querySelector('.to-cart').onclick=async()=>{count.textContent=(await(await fetch('/ajax/item.php?action=ADD2BASKET&item=${p.id}')).json()).COUNT;if((await Swal.fire({icon:'success',title:'Товар добавлен в корзину',confirmButtonText:'Перейти в корзину',showCancelButton:true,cancelButtonText:'Продолжить покупки'})).isConfirmed)location='/personal/cart/'};document.querySelector('.one_click').onclick=async()=>{const r=await Swal.fire({title:'Мы вам перезвоним',input:'tel',inputLabel:'Телефон',showCloseButton:true,confirmButtonText:'Отправить'});if(r.value)fetch('/ajax/callback.php',{method:'POST'})}</script>`,
    cart: (s) =>
      `<div id="basket-root"><input placeholder="Введите код купона">${s.lines()}<button class="basket-btn-checkout" data-entity="basket-checkout-button" onclick="location='/personal/order/make/'">Оформить заказ</button></div>`,
    checkout: (s) =>
      `<form id="bx-soa-order-form" method="post"><h1>Оформление заказа</h1><h2>Покупатель</h2>${inputs("labelled", { ORDER_PROP_1: "Ф.И.О.", ORDER_PROP_2: "E-Mail", ORDER_PROP_3: "Телефон", ORDER_PROP_7: "Адрес доставки" })}${s.lines()}<button>Оформить заказ</button></form>`,
    routes: ({ shop }) => ({
      "GET /ajax/item.php": ({ data }) => ({ STATUS: shop.add(data.item) ? "OK" : "ERROR", COUNT: shop.count }),
      "POST /ajax/callback.php": () => shop.sent("enquiry", { STATUS: "OK" }),
    }),
  }),
};
