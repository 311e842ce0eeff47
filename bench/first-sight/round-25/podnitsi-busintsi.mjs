import { catalog, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({ podnitsa: ["Подница за хляб", 21], stomna: ["Стомна с глазура", 17], pahar: ["Пахар", 9] }),
  solution: [
    "main article a",
    (tab) => tab.waitForLoadState(),
    "#button-cart",
    ".alert a",
    "main a.btn",
    "[value=guest]",
    "#button-account",
    see("#f-street"),
  ],
  routes: storefront({
    name: "Грънчарница Бусинци",
    locale: "bg",
    currency: "EUR",
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css") + script("jquery/dist/jquery.min.js"),
    buy: (p) =>
      `<ul><li>Наличност: В наличност</li></ul><div id="product"><label>Количество <input name="quantity" value="1" size="2"></label><input type="hidden" name="id" value="${p.id}"> <button type="button" id="button-cart" class="btn btn-primary">Купи</button></div>`,
    added: (s) => s.shop.cart,
    end: () =>
      `<script>$("#button-cart").on("click",function(){$.post("/cart/add",$("#product input").serialize(),function(json){$("#count").text(json.count);$("main").prepend('<div class="alert alert-success">Успешно добавихте продукта във <a href="/cart">вашата количка</a>!</div>')})});$("#button-account").on("click",function(){$("#billing").load("/checkout/"+$("[name=account]:checked").val(),function(){$("#method").slideUp()})})</script>`,
    routes: (s) => ({
      "GET /checkout": () =>
        s.view(
          "Поръчка",
          `<h1>Поръчка</h1><h4>Стъпка 1: Начин на поръчка</h4><div id="method" class="row"><div class="col"><h2>Нов клиент</h2><p><label><input type="radio" name="account" value="register" checked> Регистрация</label></p><p><label><input type="radio" name="account" value="guest"> Поръчка като гост</label></p><input type="button" id="button-account" value="Продължи"></div><form class="col" method="post" action="/login"><h2>Редовен клиент</h2><input name="email" placeholder="E-mail"><input type="password" name="password" placeholder="Парола"><button>Вход</button></form></div><h4>Стъпка 2: Данни за плащане</h4><div id="billing"></div><h4>Стъпка 3: Потвърждение</h4>`,
        ),
      "GET /checkout/guest": () => s.shop.checkout(`<form method="post">${s.fields()}<button>Продължи</button></form>`),
      "GET /checkout/register": () =>
        s.shop.checkout(
          `<form method="post">${s.fields()}<label>Парола <input type="password" name="password"></label><button>Продължи</button></form>`,
        ),
      "POST /login": () => s.shop.sent("sign-in", redirect("/checkout")),
    }),
  }),
};
