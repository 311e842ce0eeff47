// React-Bootstrap, right to left, with a modal after the add and a cookie bar.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [".card a", "text=أضف إلى السلة", ".modal a", see("[name=street]")],
  products: catalog({ zit: ["زيت أركان", 180], amlou: ["أملو باللوز", 120] }),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/add",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),

    "GET /*": () => page({ title: "تعاونية أركان سوس", lang: "ar-MA", head: APP }),
  }),
};
