import { APP, catalog, each, inputs, page, picture, see, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({
    kovsh: ["Ковш из липы", 890],
    shaika: ["Шайка дубовая", 3200],
    zaparnik: ["Запарник для веника", 5400],
  }),
  solution: ["a:has-text('Подробнее')", ".modal.is-active a:has-text('Купить')", see("#zakaz [name=phone]")],
  routes: (shop) => ({
    "GET /": () =>
      page({
        title: "Валдайский бондарь",
        lang: "ru",
        head: stylesheet("bulma/css/bulma.min.css") + APP,
        body: `<section class="hero is-medium is-warning"><div class="hero-body"><h1 class="title">Валдайский бондарь</h1><a class="button" href="#catalog">Смотреть каталог</a></div></section><section id="catalog" class="section columns">${each(shop.products, (product) => `<div class="column">${picture(product)}<div class="title is-5">${product.name}</div><p>${product.price} р.</p><a class="button" href="#popup-${product.id}" data-popup="${product.id}">Подробнее</a></div><div class="modal" id="${product.id}"><div class="modal-background"></div><div class="modal-content box">${picture(product)}<h2 class="title">${product.name}</h2><p>${product.price} р.</p><a class="button is-dark" href="#order" data-product="${product.id}">Купить</a></div><button class="modal-close is-large" aria-label="Закрыть"></button></div>`)}</section><button class="button" id="korzina" aria-label="Корзина" style="position:fixed;right:24px;top:24px;${shop.count ? "" : "display:none"}">🛍</button><div class="modal" id="zakaz"><div class="modal-background"></div><div class="modal-content box"></div><button class="modal-close is-large" aria-label="Закрыть"></button></div>`,
      }),
    "POST /cart": ({ data }) => ({ ok: shop.add(data.id) }),
    "GET /cart": () =>
      shop.count
        ? shop.checkout(
            `<h2 class="title">Ваш заказ:</h2>${each(shop.lines, (line) => `<p>${line.name} × ${line.quantity}</p>`)}<p>Сумма: ${shop.total} р.</p><form method="post" action="/order">${inputs("labelled", { name: "Ваше имя", phone: "Телефон", address: "Адрес доставки" })}<button class="button is-dark">Оформить заказ</button></form>`,
          )
        : "Корзина пуста",
    "POST /order": () => shop.order("<h1>Спасибо! Заказ оформлен.</h1>"),
  }),
};
