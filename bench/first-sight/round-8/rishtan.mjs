// Tilda's way: one long page, an "#order" link on each card, and a cart popup that holds the order form.
import { APP, catalog, each, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [(page) => page.waitForLoadState(), "a[href^='#order']", see("#f-street")],
  products: catalog({ lyagan: ["Ляган 38 см", 3200], piala: ["Пиала", 450] }),
  routes: storefront({
    name: "Риштанская керамика",
    locale: "ru-RU",
    currency: "RUB",
    head: APP,
    header: () => `<header><b>Риштанская керамика</b><a href="#catalog">Каталог</a></header>`,
    home: (s) =>
      `<h1>Посуда ручной росписи</h1><div id="catalog" class="grid">${each(s.shop.products, (p) => `<div class="js-product">${picture(p)}<div class="js-product-name">${p.name}</div><div>${s.price(p.price)}</div><a href="#order" data-sku="${p.id}">Купить</a></div>`)}</div>`,
    added: (s) =>
      s.shop.checkout(
        `<h2>Ваш заказ:</h2>${s.lines()}<form method="post" action="/checkout">${s.fields()}<button>Оформить заказ</button></form>`,
      ),
    end: () =>
      `<dialog class="t706__cartwin"><form method="dialog"><button aria-label="Закрыть">×</button></form><div></div></dialog>`,
  }),
};
