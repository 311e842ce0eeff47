import { catalog, redirect, script, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({ 40: ["Пельменница на 37 ячеек", 690], 41: ["Варенница", 740], 42: ["Скалка берёзовая", 320] }),
  solution: ["text=Да, верно", "article a", "#button-cart", ".mfp-content a.go", "[value=guest]", "#button-account"],
  routes: storefront({
    name: "Пельнянь",
    locale: "ru-RU",
    currency: "RUB",
    paths: { list: "/catalog/", product: "/catalog/:id/", checkout: "/checkout/guest" },
    head:
      stylesheet("magnific-popup/dist/magnific-popup.css") +
      script("jquery/dist/jquery.min.js") +
      script("magnific-popup/dist/jquery.magnific-popup.min.js"),
    css: ".popup{position:relative;background:#fff;max-width:440px;margin:auto;padding:30px}#city{position:absolute;top:70px;left:40px;background:#fff;box-shadow:0 2px 10px #0005;padding:16px}",
    buy: (p) =>
      `<p>Код товара: ${p.id}<br>Наличие: есть</p><button id="button-cart" onclick="$.post('/cart/add',{id:'${p.id}'},show)">Купить</button> <button onclick="show($('#fast').html())">Купить в 1 клик</button><template id="fast"><form method="post" action="/callback"><h3>Менеджер перезвонит вам</h3><input name="phone" placeholder="+7" required><button>Отправить</button></form></template>`,
    added: (s) =>
      `<h3>Товар добавлен в корзину</h3>${s.lines()}<button onclick="$.magnificPopup.close()">Продолжить покупки</button> <a class="go" href="/checkout">Оформить заказ</a>`,
    cart: (s) => `${s.lines()}<a href="/checkout">Оформить заказ</a>`,
    end: () =>
      `<div id="city" hidden>Ваш город — Ижевск? <button>Да, верно</button> <button>Нет, другой</button></div><script>function show(h){$.magnificPopup.open({items:{type:"inline",src:'<div class="popup">'+h+"</div>"}})}city.hidden=!!localStorage.city;$("#city button").click(function(){localStorage.city=1;city.hidden=true})</script>`,
    routes: (s) => ({
      "GET /checkout": () =>
        s.view(
          "Оформление заказа",
          `<h1>Оформление заказа</h1><h2>Шаг 1: Способ оформления</h2><p><label><input type="radio" name="account" value="register" checked> Регистрация</label></p><p><label><input type="radio" name="account" value="guest"> Оформить заказ без регистрации</label></p><input type="button" id="button-account" value="Продолжить" onclick="location='/checkout/'+$('[name=account]:checked').val()">`,
        ),
      "GET /checkout/register": () =>
        s.shop.checkout(
          s.view(
            "Регистрация",
            `<h1>Шаг 2: Профиль и адрес</h1><form method="post" action="/checkout/guest">${s.fields()}<p><label>Пароль <input type="password" name="password" required></label></p><button>Подтвердить заказ</button></form>`,
          ),
        ),
      "POST /callback": () => s.shop.sent("enquiry", redirect("/")),
    }),
  }),
};
