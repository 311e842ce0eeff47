// Opening the checkout loses the session: it says so, and offers only the way back.
import { catalog, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: ["article a", "#buy button", "main a.btn", see("text=сессия истекла")],
  products: catalog({ oval: ["Поднос овальный", 5400], krug: ["Поднос круглый", 3900] }),
  routes: storefront({
    name: "Жостовские подносы",
    locale: "ru-RU",
    currency: "RUB",
    routes: (s) => ({
      "GET /checkout": () =>
        status(
          400,
          s.view(
            "Ошибка",
            `<h1>Ошибка</h1><p role="alert">Ваша сессия истекла. Оформление заказа невозможно.</p><a href="/cart">Вернуться в корзину</a>`,
          ),
        ),
    }),
  }),
};
