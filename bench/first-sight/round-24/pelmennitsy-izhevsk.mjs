import { catalog, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({ 41: ["Пельменница на 37 ячеек", 690], 42: ["Вареничница", 740], 43: ["Скалка буковая", 390] }),
  solution: [
    "article a",
    "#button-cart",
    ".mfp-content >> text=Оформить заказ",
    "text=без регистрации",
    "#button-account",
    see("#f-street"),
  ],
  routes: storefront({
    name: "Кухня Прикамья",
    locale: "ru-RU",
    currency: "RUB",
    head:
      stylesheet("magnific-popup/dist/magnific-popup.css") +
      script("jquery/dist/jquery.min.js") +
      script("magnific-popup/dist/jquery.magnific-popup.min.js"),
    paths: { checkout: "/checkout/guest" },
    css: ".popup{position:relative;background:#fff;max-width:480px;margin:auto;padding:28px}",
    buy: (p) =>
      `<div id="product"><input type="hidden" name="id" value="${p.id}"><p>Наличие: на складе</p><input name="quantity" value="1" size="2" aria-label="Количество"> <button type="button" id="button-cart">Купить</button></div>`,
    added: (s) =>
      `<div class="popup"><h3>Товар в корзине</h3>${s.lines()}<button onclick="$.magnificPopup.close()">Продолжить покупки</button> <a href="/checkout">Оформить заказ</a></div>`,
    cart: (s) => `${s.lines()}<a href="/checkout">Оформление заказа</a>`,
    end: () =>
      `<script>$("#button-cart").click(function(){$.post("/cart/add",$("#product input").serialize(),function(h){$.magnificPopup.open({items:{src:h,type:"inline"}})})});$("#button-account").click(function(){$("#step2").load("/checkout/"+$("[name=account]:checked").val());$("#step1").slideUp()})</script>`,
    routes: (s) => ({
      "GET /checkout": () =>
        s.view(
          "Оформление заказа",
          `<h1>Оформление заказа</h1><h3>Шаг 1: Способ оформления</h3><div id="step1"><p><label><input type="radio" name="account" value="register" checked> Регистрация</label></p><p><label><input type="radio" name="account" value="guest"> Оформить заказ без регистрации</label></p><input type="button" id="button-account" value="Продолжить"></div><h3>Шаг 2: Платёжная информация</h3><div id="step2"></div>`,
        ),
      "GET /checkout/guest": () =>
        s.shop.checkout(
          `<form method="post" action="/checkout/guest">${s.fields()}<button>Подтвердить заказ</button></form>`,
        ),
      "GET /checkout/register": () =>
        s.shop.checkout(
          `<form method="post" action="/checkout/guest">${s.fields()}<label>Пароль <input type="password" name="password" required></label><button>Подтвердить заказ</button></form>`,
        ),
    }),
  }),
};
