// The order component prints a PHP error with status 200.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy button",
    "main a.btn",
    see("text=Call to a member function"),
  ],
  products: catalog({ zharovoy: ["Самовар жаровой", 18900], chaynik: ["Заварочный чайник", 2100] }),
  routes: storefront({
    name: "Самоварная лавка",
    locale: "ru-RU",
    currency: "RUB",
    paths: { product: "/catalog/:id", cart: "/basket/", checkout: "/order/" },
    routes: (s) => ({
      "GET /order/": () =>
        s.view(
          "Оформление заказа",
          "<h1>Оформление заказа</h1><pre>[Error] Call to a member function getPrice() on null (0)\n/local/components/sale.order.ajax/class.php:412</pre>",
        ),
    }),
  }),
};
