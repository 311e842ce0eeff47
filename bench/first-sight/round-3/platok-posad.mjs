// Russian, with Alpine: shades are list items, the add is a link, and the cart's page draws itself late.
import { catalog, each, inputs, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    "li[title=Бордо]",
    "text=Добавить в корзину",
    "text=Перейти в корзину",
    "text=Оформить заказ",
    see("[name=ORDER_PROP_3]"),
  ],
  products: catalog(
    { "zimniy-sad": ["Платок «Зимний сад» 125×125", 4200], ryabina: ["Шаль «Рябина»", 6100] },
    { options: { color: ["Бордо", "Синий"] } },
  ),
  routes: storefront({
    name: "Посадский платок",
    locale: "ru-RU",
    currency: "RUB",
    head: `<script defer src="/vendor/alpinejs/dist/cdn.min.js"></script>`,
    css: "[x-cloak]{display:none}.sku li{display:inline-block;width:40px;height:40px;margin:4px;cursor:pointer}.selected{outline:3px solid gold}",
    paths: {
      list: "/catalog/",
      product: "/catalog/platki/:id/",
      add: "/local/ajax/basket.php",
      cart: "/personal/cart/",
      checkout: "/personal/order/make/",
    },
    buy: (p, s) =>
      `<div x-data="{color:'Синий',done:false}">Цвет: <b x-text="color"></b><ul class="sku">${each(p.options.color, (v, i) => `<li title="${v}" style="background:${i ? "navy" : "maroon"}" :class="{selected:color=='${v}'}" @click="color='${v}'"></li>`)}</ul><a href="javascript:void(0)" @click="await fetch('${s.paths.add}',{method:'POST',body:new URLSearchParams({id:'${p.id}',color})});done=true">Добавить в корзину</a><p x-cloak x-show="done">Товар добавлен в корзину. <a href="${s.paths.cart}">Перейти в корзину</a></p></div>`,
    added: () => ({ STATUS: "OK" }),
    cart: (s) =>
      `<div x-data="{ready:false}" x-init="setTimeout(()=>ready=true,1500)"><template x-if="ready"><div><input placeholder="Введите код купона"><button @click="location='${s.paths.checkout}'">Оформить заказ</button>${s.lines()}</div></template></div>`,
    checkout: (s) =>
      `<h1>Оформление заказа</h1><form method="post"><h2>Покупатель</h2>${inputs("labelled", { ORDER_PROP_1: "Ф.И.О.", ORDER_PROP_2: "E-Mail", ORDER_PROP_3: "Телефон", ORDER_PROP_7: "Адрес доставки" })}<button>Оформить заказ</button></form>${s.lines()}`,
  }),
};
