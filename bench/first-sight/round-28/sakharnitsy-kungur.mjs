import { APP, catalog, jsonApi, page, see } from "../kit";

export default {
  expected: "works",
  products: catalog({ 15: ["Сахарница с ложкой", 1290], 16: ["Сахарница «Рябина»", 1540] }),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/lines",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),
    "GET /*": () => page({ title: "Кунгурская керамика", lang: "ru", css: "", head: APP }),
  }),
  solution: [
    "text=Сахарница с ложкой",
    "button:has-text('В корзину')",
    "button:has-text('В корзине')",
    "text=Перейти к оформлению",
    see("[name=phone]"),
  ],
};
