// Vuetify in Ukrainian, with Vue Router: a button toggle for the size, and a cart in a menu of the app bar.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".v-card",
    ".v-btn-toggle button:has-text('M')",
    "text=Додати до кошика",
    "text=Оформити замовлення",
    see("text=Відділення"),
  ],
  products: catalog(
    { poltava: ["Вишиванка «Полтава»", 2900], hutsul: ["Вишиванка «Гуцулка»", 3400] },
    { options: { size: ["S", "M", "L"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/v2/goods",
        cart: "/api/v2/cart",
        add: "/api/v2/cart/goods",
        checkout: "/api/v2/checkout",
        order: "/api/v2/orders",
      },
      400,
    ),
    "GET /*": () => page({ title: "Нитка", lang: "uk", head: APP }),
  }),
};
