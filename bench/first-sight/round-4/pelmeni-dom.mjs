// A one-click button beside the add orders for the phone on file.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "text=Купить сейчас", see("text=Заказ принят")],
  products: catalog({ sibir: ["Пельмени сибирские", 520], vishnya: ["Вареники с вишней", 390] }),
  routes: storefront({
    name: "Пельменный дом",
    locale: "ru-RU",
    currency: "RUB",
    buy: (p, s) =>
      s.addForm(p, '<button formaction="/ajax/fast.php">Купить сейчас</button> <button title="В корзину">🛒</button>'),
    routes: (s) => ({ "POST /ajax/fast.php": () => s.order("Заказ принят") }),
  }),
};
