// Naive UI select; the add button turns into a link to the cart.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    ".n-select",
    ".n-base-select-option",
    "button.n-button",
    "a.n-button",
    "main a.btn",
    see("#f-street"),
  ],
  products: catalog(
    { pautinka: ["Паутинка ажурная", 3900], shal: ["Шаль пуховая", 6500] },
    { options: { color: ["Белый", "Серый"] } },
  ),
  routes: storefront({
    name: "Пуховая лавка",
    locale: "ru-RU",
    currency: "RUB",
    head: APP,
    paths: { cart: "/personal/cart", checkout: "/personal/order/make" },
    buy: (p) => `<div id="app" data-id="${p.id}"></div>`,
    added: (s) => s.shop.cart,
  }),
};
