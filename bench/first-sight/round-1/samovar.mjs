// Russian, with jQuery: every page is index.php, and the checkout opens with a radio that is set to "register".
import { catalog, optionTags, pick, script, see, storefront, stylesheet } from "../kit/index.ts";

const options = { obem: ["3 л", "5 л"] };
const at = (route) => `/index.php?route=${route}`;
export default {
  expected: "works",
  solution: [
    "article a",
    pick("select", "5 л"),
    "#button-cart",
    ".alert a",
    "text=Оформление заказа",
    "text=без регистрации",
    "#button-account",
    see("[name=street]"),
  ],
  products: catalog(
    { 42: ["Самовар жаровой «Банка»", 18900], 43: ["Самовар электрический «Жёлудь»", 12400] },
    { options },
  ),
  routes: storefront({
    name: "Тульский двор",
    locale: "ru-RU",
    currency: "RUB",
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css") + script("jquery/dist/jquery.min.js"),
    paths: {
      list: at("product/category&path=20"),
      product: at("product/product&product_id=:id"),
      cart: at("checkout/cart"),
      checkout: at("checkout/checkout"),
    },
    words: { search: "Поиск по каталогу" },
    buy: (p) =>
      `<ul><li>Модель: ТД-${p.id}</li><li>Наличие: Есть в наличии</li></ul><div id="product"><h3>Доступные опции</h3><label for="input-option">Объём</label><select class="form-select" id="input-option" name="obem"><option value=""> --- Выберите --- </option>${optionTags(options.obem)}</select><div class="text-danger"></div><label>Кол-во <input class="form-control" name="quantity" value="1"></label><input type="hidden" name="id" value="${p.id}"><p><button type="button" id="button-cart" class="btn btn-primary btn-lg mt-2">Купить</button></p></div><script>$('#button-cart').on('click',function(){$.post('${at("checkout/cart/add")}',$('#product :input').serialize(),function(json){$('.text-danger').text(json.error||'');if(json.success){$('main').prepend('<div class="alert alert-success">'+json.success+'</div>');$('#count').text(json.count)}})})</script>`,
    routes: (s) => ({
      "GET /index.php": ({ data }) => {
        const product = s.shop.product(data.product_id);
        if (product) return s.productPage(product);
        if (data.route === "product/category") return s.listPage();
        if (data.route === "checkout/guest" && s.shop.count)
          return s.shop.checkout(
            `<h4>Шаг 2: Платёжная информация</h4>${s.fields()}<input type="button" class="btn btn-primary" value="Продолжить">`,
          );
        if (data.route === "checkout/register")
          return `<h4>Шаг 2: Регистрация</h4>${s.fields()}<label>Пароль <input type="password" required></label>`;
        if (data.route !== "checkout/checkout" || !s.shop.count) return s.cartPage();
        return s.view(
          "Оформление заказа",
          `<h1>Оформление заказа</h1><div id="step" class="card card-body"><h4>Шаг 1: Способ оформления</h4><div class="row"><div class="col"><h2>Новый покупатель</h2><label class="d-block"><input type="radio" name="account" value="register" checked> Регистрация</label><label class="d-block"><input type="radio" name="account" value="guest"> Оформить заказ без регистрации</label><input type="button" id="button-account" class="btn btn-primary" value="Продолжить"></div><div class="col"><h2>Постоянный покупатель</h2><input class="form-control" name="email" placeholder="E-Mail"><input class="form-control" type="password" name="password" placeholder="Пароль"><input type="button" class="btn btn-primary" value="Войти"></div></div></div><script>$('#button-account').on('click',function(){$('#step').load('${at("checkout/")}'+$('[name=account]:checked').val())})</script>`,
        );
      },
      "POST /index.php": ({ data }) =>
        s.shop.add(data.id, data, data.quantity)
          ? { count: s.shop.count, success: `Товар добавлен в <a href="${s.paths.cart}">корзину покупок</a>!` }
          : { error: "Поле «Объём» обязательно!" },
    }),
  }),
};
