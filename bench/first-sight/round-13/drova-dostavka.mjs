// The basket's button sends the order; a manager rings back.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [
    "main a:has(img)",
    see(".summary"),
    (page) => page.waitForLoadState(),
    "#buy button",
    "#send",
    see("text=#1001"),
  ],
  products: catalog({ 1918: ["Дрова берёзовые", 3200], 1919: ["Брикеты", 540] }),
  routes: storefront({
    name: "Дрова Подмосковья",
    locale: "ru-RU",
    currency: "RUB",
    paths: { list: "/catalog", product: "/catalog/:id", add: "/basket/add", cart: "/basket", checkout: "/oformlenie" },
    cart: (s) =>
      `${s.lines()}<p>Менеджер перезвонит на номер из профиля.</p><button id="send" onclick="fetch('/local/ajax/handler.php',{method:'POST',body:new URLSearchParams({action:'saveOrderAjax',sessid:'b71e'})}).then(r=>r.json()).then(d=>{this.outerHTML='<h2>Заказ #'+d.ID+' принят</h2>'})">Оформить</button>`,
    routes: (s) => ({ "POST /local/ajax/handler.php": () => s.shop.order({ ID: 1001 }) }),
  }),
};
