// A one-page store: a floating basket opens a tingle modal that holds the order form.
import { APP, catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [(page) => page.waitForLoadState("networkidle"), "article button", "#korzina", see("[name=street]")],
  products: catalog({ chugunok: ["Чугунок 3 л", 2400], utyatnica: ["Утятница", 3900] }),
  routes: storefront({
    name: "Уральский чугун",
    locale: "ru-RU",
    currency: "RUB",
    head: APP,
    header: () => `<header><strong>Уральский чугун</strong><a href="#catalog">Каталог</a></header>`,
    card: (p, s) =>
      `<article>${picture(p)}<h3>${p.name}</h3><p>${s.price(p.price)}</p><button data-sku="${p.id}">В корзину</button></article>`,
    added: (s) => s.shop.cart,
    end: () =>
      `<button id="korzina" hidden aria-label="Корзина" style="position:fixed;top:100px;right:30px;border-radius:50%">🛒</button>`,
    routes: (s) => ({
      "GET /cart/popup": () =>
        s.shop.checkout(
          `<h2>Ваш заказ</h2>${s.lines()}<form method="post" action="/checkout">${s.fields("placeholder")}<button>Оформить заказ</button></form>`,
        ),
    }),
  }),
};
