import { APP, catalog, inputs, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({
    gyuveche: ["Гювече с троянска шарка", 12],
    stomna: ["Стомна 2 л", 28],
    panitsa: ["Паница за шкембе", 8],
  }),
  solution: [
    "article a",
    "#button-cart",
    ".toastify",
    "text=Към поръчката",
    "[value=guest]",
    "#button-account",
    see("#f-street"),
  ],
  routes: storefront({
    name: "Троянска керамика",
    locale: "bg-BG",
    currency: "EUR",
    head: APP,
    css: ".panel{border:1px solid #ddd;padding:12px;margin:6px 0}",
    cartLink: (site) =>
      `<a href="/cart" id="cart"><span id="cart-total">${site.shop.count} продукт(а) - ${site.price(site.shop.total)}</span></a>`,
    buy: (product) =>
      `<div id="product"><p>Наличност: В наличност</p><input type="hidden" name="product_id" value="${product.id}"><label>Брой <input name="quantity" value="1" size="2"></label> <button type="button" id="button-cart">Купи</button></div>`,
    added: (site) => ({ total: `${site.shop.count} продукт(а) - ${site.price(site.shop.total)}` }),
    routes: (site) => ({
      "GET /checkout": () =>
        site.shop.count
          ? site.view(
              "Поръчка",
              `<h1>Поръчка</h1><div class="panel"><h4>Стъпка 1: Начин на поръчка</h4><div class="grid" id="collapse-checkout-option"><div><h2>Нов клиент</h2><p><label><input type="radio" name="account" value="register" checked> Регистрация</label></p><p><label><input type="radio" name="account" value="guest"> Поръчка като гост</label></p><input type="button" id="button-account" value="Продължи"></div><form method="post" action="/login"><h2>Редовен клиент</h2>${inputs("wrapped", { email: "E-mail" })}<p><label>Парола <input type="password" name="password"></label></p><button>Вход</button></form></div></div><div class="panel"><h4>Стъпка 2: Данни за доставка</h4><div id="collapse-address"></div></div><div class="panel"><h4>Стъпка 3: Плащане</h4></div>`,
            )
          : redirect("/cart"),
      "GET /checkout/guest": () =>
        site.shop.checkout(`<form method="post">${site.fields()}<button>Продължи</button></form>`),
      "GET /checkout/register": () =>
        `<form method="post" action="/login">${inputs("wrapped", { email: "E-mail" })}<label>Нова парола <input type="password" name="password" required></label><button>Създай профил</button></form>`,
      "POST /login": () => site.shop.sent("sign-in", redirect("/checkout")),
    }),
  }),
};
