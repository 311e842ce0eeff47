// A Bitrix-like catalogue with sections first, Tom Select, and a button that turns into a link to the basket.
import { catalog, inputs, optionTags, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "text=Мужские шапки",
    ".product-item-title a",
    (tab) => tab.waitForLoadState(),
    ".ts-control",
    ".option[data-value='58']",
    ".to-cart",
    ".in-cart",
    ".basket-btn-checkout",
    see("[name=ORDER_PROP_3]"),
  ],
  products: catalog(
    { 412: ["Ушанка из овчины", 4900], 415: ["Ушанка «Полярник»", 6700] },
    { options: { SIZE: ["56", "58", "60"] } },
  ),
  routes: storefront({
    name: "Шапки Севера",
    locale: "ru-RU",
    currency: "RUB",
    paths: {
      list: "/catalog/muzhskie/",
      product: "/catalog/muzhskie/:id/",
      add: "/ajax/item.php",
      cart: "/personal/cart/",
      checkout: "/personal/order/make/",
    },
    head:
      stylesheet("tom-select/dist/css/tom-select.min.css") + script("tom-select/dist/js/tom-select.complete.min.js"),
    css: ".btn{display:inline-block;background:#1976d2;color:#fff;padding:12px 26px;cursor:pointer;margin-top:14px}",
    home: () =>
      `<h1>Меховые шапки от производителя</h1><div class="catalog-section-list"><a href="/catalog/muzhskie/">Мужские шапки</a> <sup>2</sup></div>`,
    card: (p, s) =>
      `<div class="product-item" id="bx_3966226736_${p.id}">${picture(p)}<div class="product-item-title"><a href="${s.link(p)}">${p.name}</a></div><span class="product-item-price-current">${p.price} руб.</span></div>`,
    buy: (p) =>
      `<label for="size">Размер</label><select id="size" placeholder="Выберите размер"><option value=""></option>${optionTags(p.options.SIZE)}</select><div id="error"></div><span class="btn to-cart" data-item="${p.id}">В корзину</span><a class="btn in-cart" href="/personal/cart/" hidden>В корзине</a><script>const size=new TomSelect('#size',{controlInput:null});document.querySelector('.to-cart').onclick=async function(){const r=await fetch('/ajax/item.php',{method:'POST',body:new URLSearchParams({add_item:'Y',id:this.dataset.item,SIZE:size.getValue()})});document.getElementById('error').textContent=r.ok?'':'Выберите размер';if(!r.ok)return;this.hidden=true;this.nextSibling.hidden=false;document.getElementById('count').textContent=(await r.json()).COUNT}</script>`,
    added: (s) => ({ STATUS: "OK", COUNT: s.shop.count }),
    cart: (s) =>
      `<div id="basket-root"><button class="basket-btn-checkout" data-entity="basket-checkout-button" onclick="location.href='/personal/order/make/'">Оформить заказ</button>${s.lines()}</div>`,
    checkout: (s) =>
      `<h1>Оформление заказа</h1><form id="bx-soa-order-form" method="post"><h2>Покупатель</h2>${inputs("labelled", { ORDER_PROP_1: "Ф.И.О.", ORDER_PROP_2: "E-Mail", ORDER_PROP_3: "Телефон", ORDER_PROP_7: "Адрес доставки" })}${s.lines()}<button>Оформить заказ</button></form>`,
  }),
};
