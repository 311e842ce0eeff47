// A Bitrix-like shop: a city question in a Tingle modal, and a button that turns into a link to the basket.
import { catalog, inputs, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "text=Да, верно",
    ".item-title a",
    ".to-cart",
    ".in-cart",
    "[data-entity=basket-checkout-button]",
    see("[name=ORDER_PROP_3]"),
  ],
  products: catalog({ snegiri: ["Варежки «Снегири»", 1450], severnye: ["Варежки «Северные»", 1690] }),
  routes: storefront({
    name: "Вологодская варежка",
    locale: "ru-RU",
    currency: "RUB",
    paths: {
      list: "/catalog/",
      product: "/catalog/varezhki/:id/",
      cart: "/personal/cart/",
      checkout: "/personal/order/make/",
    },
    head: stylesheet("tingle.js/dist/tingle.min.css") + script("tingle.js/dist/tingle.min.js"),
    css: ".btn{display:inline-block;padding:12px 24px;background:#b22;color:#fff;cursor:pointer}",
    card: (p, s) =>
      `<div class="catalog_item" id="bx_3966226736_${p.id}">${picture(p)}<div class="item-title"><a href="${s.link(p)}"><span>${p.name}</span></a></div><div class="cost">${s.price(p.price)}/пара</div></div>`,
    buy: (p) =>
      `<p>Есть в наличии</p><div class="button_block"><span class="btn to-cart" onclick="fetch('/ajax/item.php',{method:'POST',body:new URLSearchParams({add_item:'Y',item:'${p.id}'})}).then(r=>r.json()).then(r=>{this.hidden=true;this.nextSibling.hidden=false;count.textContent=r.COUNT})">В корзину</span><a class="btn in-cart" href="/personal/cart/" hidden>В корзине</a></div>`,
    cart: (s) =>
      `<div id="basket-root">${s.lines()}<button class="btn" data-entity="basket-checkout-button" onclick="location.href='/personal/order/make/'">Оформить заказ</button></div>`,
    checkout: (s) =>
      `<h1>Оформление заказа</h1><form id="bx-soa-order-form" method="post"><h2>Покупатель</h2>${inputs("labelled", { ORDER_PROP_1: "Ф.И.О.", ORDER_PROP_2: "E-Mail", ORDER_PROP_3: "Телефон", ORDER_PROP_7: "Адрес доставки" })}${s.lines()}<button class="btn">Оформить заказ</button></form>`,
    end: () =>
      `<script>if(!localStorage.city){const m=new tingle.modal({footer:true,closeLabel:'Закрыть',onClose(){localStorage.city='msk'}});m.setContent('<h3>Ваш город — Москва?</h3>');m.addFooterBtn('Да, верно','tingle-btn tingle-btn--primary',()=>m.close());m.addFooterBtn('Выберу позже','tingle-btn',()=>m.close());m.open()}</script>`,
    routes: (s) => ({
      "POST /ajax/item.php": ({ data }) => ({ STATUS: s.shop.add(data.item) ? "OK" : "ERROR", COUNT: s.shop.count }),
    }),
  }),
};
