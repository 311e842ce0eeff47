import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    {
      ekspress: ["Подстаканник «Экспресс»", 2400],
      gluhar: ["Подстаканник «Глухарь»", 2900],
      sputnik: ["Подстаканник «Спутник»", 3100],
    },
    { options: { finish: ["Никель", "Латунь"] } },
  ),
  solution: [
    ".ant-card",
    ".ant-select",
    ".ant-select-item:has-text('Латунь')",
    "button:has-text('В корзину')",
    "button:has-text('В корзине')",
    "text=Перейти к оформлению",
    see("#address"),
  ],
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/products",
        cart: "/api/cart",
        add: "/api/cart/items",
        checkout: "/api/checkout",
        order: "/api/orders",
      },
      402,
    ),
    "GET /*": () => page({ title: "Дом подстаканников", lang: "ru", head: APP, css: "" }),
  }),
};
