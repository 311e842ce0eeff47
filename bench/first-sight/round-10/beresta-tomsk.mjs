// After the add, the button becomes the link to the cart.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    (page) => page.waitForLoadState(),
    "#buy button",
    "#buy a",
    "main a.btn",
    see("main input[name*=postcode]"),
  ],
  products: catalog({ 1152: ["Туес для мёда", 950], 1153: ["Хлебница", 3200] }),
  routes: storefront({
    name: "Томская береста",
    locale: "ru-RU",
    currency: "RUB",
    paths: {
      list: "/catalog/",
      product: "/catalog/:id/",
      add: "/ajax/basket.php",
      cart: "/personal/cart/",
      checkout: "/personal/order/make/",
    },
    words: { checkout: "Оформить заказ" },
    added: () => ({ STATUS: "OK" }),
    head: APP,
  }),
};
