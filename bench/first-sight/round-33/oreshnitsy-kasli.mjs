import { catalog, inputs, optionTags, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { 50: ["Орешница чугунная", 2450], 51: ["Форма «Грибочки»", 2190], 52: ["Вафельница на плиту", 2890] },
    { options: { cells: ["12 ячеек", "16 ячеек", "24 ячейки"] } },
  ),
  solution: [
    "article a",
    ".choices",
    ".choices__list--dropdown >> text=16 ячеек",
    "#button-cart",
    see(".alert"),
    "header >> text=Оформление заказа",
    "text=Оформить заказ без регистрации",
    "#button-account",
    see("#f-street"),
  ],
  routes: storefront({
    name: "Каслинская посуда",
    locale: "ru-RU",
    currency: "RUB",
    paths: {
      list: "/formy",
      product: "/formy/:id",
      cart: "/index.php?route=checkout/cart",
      checkout: "/index.php?route=checkout/checkout",
    },
    head:
      script("jquery/dist/jquery.min.js") +
      stylesheet("choices.js/public/assets/styles/choices.min.css") +
      script("choices.js/public/assets/scripts/choices.min.js"),
    css: ".alert{background:#dff0d8;padding:12px}h4{background:#f5f5f5;padding:10px}",
    cartLink: (s) =>
      `<a href="${s.paths.cart}">Товаров: <span id="count">${s.shop.count}</span></a><a href="${s.paths.checkout}">Оформление заказа</a>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<h3>Доступные опции</h3><label for="cells">* Размер</label><select name="cells" id="cells"><option value="">--- Выберите ---</option>${optionTags(p.options.cells)}</select><p class="text-danger"></p><button type="button" id="button-cart">Купить</button>`,
      ),
    added: (s) => s.shop.cart,
    end: (
      s,
    ) => `<script>if($('#cells').length)new Choices('#cells',{searchEnabled:false,itemSelectText:'',shouldSort:false});
$('#button-cart').click(()=>$.post('/cart/add',$('#buy').serialize(),c=>{$('#count').text(c.count);$('.alert').remove();$('main').prepend('<div class="alert">Товар добавлен в <a href="${s.paths.cart}">корзину покупок</a>!</div>')}).fail(()=>$('.text-danger').text('Поле Размер должно быть заполнено!')));
$('#button-account').click(()=>$('#step2').load('/index.php?route=checkout/'+$('[name=account]:checked').val(),()=>$('#step1').slideUp()))</script>`,
    routes: (s) => ({
      "GET /index.php": ({ data }) => {
        if (data.route === "checkout/cart" || !s.shop.count) return s.cartPage();
        if (data.route === "checkout/guest")
          return s.shop.checkout(`<form method="post" action="/order">${s.fields()}<button>Продолжить</button></form>`);
        if (data.route === "checkout/register")
          return `<form method="post" action="/register">${inputs("wrapped", { email: "E-Mail" })}<label>Пароль <input type="password" name="password"></label><button>Зарегистрироваться</button></form>`;
        return s.view(
          "Оформление заказа",
          `<h1>Оформление заказа</h1><h4>Шаг 1: Способ оформления</h4><div id="step1"><p><label><input type="radio" name="account" value="register" checked> Регистрация</label></p><p><label><input type="radio" name="account" value="guest"> Оформить заказ без регистрации</label></p><input type="button" id="button-account" value="Продолжить"></div><h4>Шаг 2: Платёжная информация</h4><div id="step2"></div><h4>Шаг 3: Подтверждение заказа</h4>`,
        );
      },
      "POST /order": () => s.order(),
      "POST /register": () => s.shop.sent("sign-up", redirect("/")),
    }),
  }),
};
