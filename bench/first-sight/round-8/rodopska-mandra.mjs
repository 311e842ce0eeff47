// Chakra UI: the button becomes a stepper, and a drawer holds the cart and then the form.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["text=Добави", "header button:has-text('1')", "text=Продължи", see("[name=street]")],
  products: catalog({ sirene: ["Овче сирене", 24], kashkaval: ["Кашкавал", 29] }),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/add",
      checkout: "/api/checkout",
      order: "/api/order",
    }),

    "GET /*": () => page({ title: "Родопска мандра", lang: "bg-BG", head: APP }),
  }),
};
