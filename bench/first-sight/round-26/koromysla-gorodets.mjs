import { APP, catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({ 41: ["Коромысло расписное", 3400], 42: ["Ведро дубовое 10 л", 2900], 43: ["Ковш липовый", 850] }),
  solution: [
    "h3",
    "#button-cart",
    ".toastify >> text=корзину",
    "main >> text=Оформление заказа",
    "[value=guest]",
    "#button-account",
    see("[name=street]"),
  ],
  routes: storefront({
    name: "Городецкие коромысла",
    locale: "ru-RU",
    currency: "RUB",
    head: APP,
    css: ".panel{border:1px solid #ddd;padding:12px;margin:6px 0}.toastify a{color:#fff}",
    buy: (product) =>
      `<p>Наличие: На складе</p><label>Кол-во <input id="input-quantity" value="1" size="2"></label><p><button type="button" id="button-cart" data-id="${product.id}">Купить</button> <button type="button" title="В закладки">♡</button></p>`,
    added: (site) => site.shop.cart,
    routes: (site) => ({
      "GET /checkout": () =>
        site.shop.count === 0
          ? redirect("/cart")
          : site.view(
              "Оформление заказа",
              `<h1>Оформление заказа</h1><div class="panel"><h4>Шаг 1: Способ оформления</h4><div class="grid" id="step-1"><div><h2>Новый покупатель</h2><p><label><input type="radio" name="account" value="register" checked> Зарегистрироваться</label></p><p><label><input type="radio" name="account" value="guest"> Оформить заказ без регистрации</label></p><input type="button" id="button-account" value="Продолжить"></div><form method="post" action="/login"><h2>Постоянный покупатель</h2><p><input name="login" placeholder="E-Mail"></p><p><input type="password" name="password" placeholder="Пароль"></p><button>Войти</button></form></div></div><div class="panel"><h4>Шаг 2: Платёжная информация</h4><div id="step-2"></div></div><div class="panel"><h4>Шаг 3: Подтверждение заказа</h4></div>`,
            ),
      "GET /checkout/:mode": ({ data }) =>
        site.shop.checkout(
          `<form method="post" action="/checkout">${site.fields()}${data.mode === "register" ? `<label>Пароль <input type="password" name="password" required></label>` : ""}<button>Продолжить</button></form>`,
        ),
      "POST /login": () => site.shop.sent("sign-in", redirect("/checkout")),
    }),
  }),
};
