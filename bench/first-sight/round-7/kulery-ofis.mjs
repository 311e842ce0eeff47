// The cart's "Оформить" saves the order at once for a known client; a manager rings back.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "#buy button", "main form button", see("text=Заказ сформирован")],
  products: catalog({ stakany: ["Стаканы, 100 шт.", 190], pompa: ["Помпа для воды", 550] }),
  routes: storefront({
    name: "Кулер-Сервис",
    locale: "ru-RU",
    currency: "RUB",
    paths: { cart: "/personal/cart/" },
    cart: (s) =>
      `${s.lines()}<form method="post" action="/local/ajax/basket.php"><input type="hidden" name="sessid" value="a41c"><input type="hidden" name="soa-action" value="saveOrderAjax"><button>Оформить</button></form>`,
    routes: (s) => ({ "POST /local/ajax/basket.php": () => s.order("Заказ сформирован") }),
  }),
};
