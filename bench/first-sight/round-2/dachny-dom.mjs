// Russian, with SweetAlert2 asking about the city; three levels of catalog, and an add that is a span and turns into a link.
import { catalog, inputs, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".swal2-confirm",
    "header >> text=Каталог",
    "text=Садовый инструмент",
    "article a",
    ".to-cart",
    ".in-cart",
    "text=Оформить заказ",
    see("[name=ORDER_PROP_1]"),
  ],
  products: catalog({ 8812: ["Секатор обводной 210 мм", 1290], 8813: ["Лопата штыковая", 1850] }),
  routes: storefront({
    name: "Дачный дом",
    locale: "ru-RU",
    currency: "RUB",
    head: script("sweetalert2/dist/sweetalert2.all.min.js"),
    paths: {
      list: "/catalog/",
      product: "/catalog/instrument/:id/",
      add: "/ajax/item.php",
      cart: "/basket/",
      checkout: "/order/",
    },
    css: ".to-cart,.one-click{display:inline-block;padding:12px 24px;background:#2a7;color:#fff;cursor:pointer}",
    home: () =>
      `<h1>Всё для сада и огорода</h1><a href="/info/about">Акции</a> <a href="/info/delivery">Как купить</a>`,
    list: () =>
      `<ul><li><a href="/info/about">Услуги ландшафтного дизайна</a><li><a href="/catalog/instrument/">Садовый инструмент</a> (2)</ul>`,
    buy: (p) =>
      `<p>Есть в наличии</p><span class="to-cart" onclick="fetch('/ajax/item.php',{method:'POST',body:new URLSearchParams({id:${p.id},add_item:'Y'})}).then(r=>r.text()).then(n=>{count.textContent=n;this.hidden=true;this.nextSibling.hidden=false})">В корзину</span><a class="in-cart" href="/basket/" hidden>✓ В корзине</a> <span class="one-click" onclick="Swal.fire({title:'Купить в 1 клик',input:'tel',inputLabel:'Телефон',showCloseButton:true})">Купить в 1 клик</span>`,
    added: (s) => String(s.shop.count),
    cart: (s) =>
      `<p>Готовые к заказу (${s.shop.count})</p>${s.lines()}<button onclick="location='/order/'">Оформить заказ</button>`,
    checkout: (s) =>
      `<h1>Оформление заказа</h1><form method="post"><h2>Покупатель</h2>${inputs("labelled", { ORDER_PROP_1: "Ф.И.О.", ORDER_PROP_2: "E-Mail", ORDER_PROP_3: "Телефон", ORDER_PROP_7: "Адрес доставки" })}${s.lines()}<button>Оформить заказ</button></form>`,
    end: () =>
      `<script>if(!sessionStorage.city)Swal.fire({title:"Ваш город Москва?",confirmButtonText:"Да, верно",showCancelButton:true,cancelButtonText:"Выбрать другой"}).then(()=>sessionStorage.city=1)</script>`,
    routes: (s) => ({
      "GET /catalog/instrument/": () => s.view("Инструмент", `<h1>Садовый инструмент</h1>${s.grid()}`),
    }),
  }),
};
