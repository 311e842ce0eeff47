import { APP, catalog, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  products: catalog({ ptitsa: ["Пряничная доска «Птица»", 1900], kon: ["Пряничная доска «Конь»", 2200] }),
  solution: ["article a", "#buy button", "#order", see("text=Не удалось создать заказ")],
  routes: storefront({
    name: "Городецкая резьба",
    locale: "ru-RU",
    currency: "RUB",
    head: APP,
    cart: (s) => `${s.lines()}<button id="order">Перейти к оформлению</button>`,
    routes: () => ({ "GET /checkout": () => status(500, { error: "delivery_service_not_configured" }) }),
  }),
};
