import { catalog, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

/** An accordion checkout that starts with registration ticked; a guest must change it. */
export default {
  expected: "works",
  products: catalog({ "dzhezve-200": ["Медно джезве 200 мл", 24], "dzhezve-450": ["Медно джезве 450 мл", 33] }),
  solution: [
    "article a",
    "#button-cart",
    ".alert a",
    "main a.btn",
    "[value=guest]",
    "#button-account",
    see("#f-email"),
  ],
  routes: storefront({
    name: "Медникар Трявна",
    locale: "bg",
    currency: "EUR",
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css") + script("jquery/dist/jquery.min.js"),
    buy: (p) =>
      `<div id="product"><input type="hidden" name="id" value="${p.id}"><label>Количество <input name="quantity" value="1" size="2"></label> <button type="button" id="button-cart" class="btn btn-primary">Купи</button></div><script>$("#button-cart").click(function(){$.post("/cart/add",$("#product input").serialize(),function(json){$(".alert").remove();$("main").prepend('<div class="alert alert-success">Добавихте продукта във Вашата <a href="/cart">количка</a>!</div>');$("#count").text(json.count)})})</script>`,
    added: (s) => s.shop.cart,
    routes: (s) => ({
      "GET /checkout": () =>
        s.shop.count
          ? s.view(
              "Поръчка",
              `<h1>Поръчка</h1><div class="card"><h4 class="card-header">Стъпка 1: Начин на поръчка</h4><div class="card-body row" id="step1"><div class="col"><h2>Нов клиент</h2><p><label><input type="radio" name="account" value="register" checked> Регистрация</label></p><p><label><input type="radio" name="account" value="guest"> Поръчка като гост</label></p><input type="button" id="button-account" class="btn btn-primary" value="Продължи"></div><form class="col" method="post" action="/login"><h2>Регистриран клиент</h2><input name="email" placeholder="E-mail"><input type="password" name="password" placeholder="Парола"><button>Вход</button></form></div><h4 class="card-header">Стъпка 2: Данни за плащане</h4><div class="card-body" id="step2"></div></div><script>$("#button-account").click(function(){$("#step2").load("/checkout/"+$("[name=account]:checked").val(),function(){$("#step1").slideUp()})})</script>`,
            )
          : redirect("/cart"),
      "GET /checkout/:kind": ({ data }) =>
        s.shop.checkout(
          `<form method="post" action="/checkout">${s.fields()}${data.kind === "register" ? `<label>Парола <input type="password" name="password"></label>` : ""}<button class="btn btn-primary">Продължи</button></form>`,
        ),
      "POST /login": () => s.shop.sent("sign-in", redirect("/checkout")),
    }),
  }),
};
