// Ant Design in Ukrainian: "Купити" adds and opens the cart as a modal, next to a button for credit.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["text=Павербанк", "button:has(span:text-is('Купити'))", "text=Оформити замовлення", see("#phone")],
  products: catalog({ p3401: ["Павербанк Volt 20000 мА·год", 1499], p3402: ["Ліхтар кемпінговий Промінь", 649] }),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/v4/goods",
      cart: "/api/v4/cart-se",
      add: "/api/v4/cart-se/add",
      checkout: "/api/v4/checkout",
      order: "/api/v4/orders",
    }),
    "GET /*": () => page({ title: "Світло", lang: "uk", head: APP, css: "" }),
  }),
};
