// Хочу on a card books tomorrow's lunch against the wage.
import { APP, catalog, picture, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [(page) => page.waitForLoadState("networkidle"), "article button", see("text=Заказано")],
  products: catalog({ borsch: ["Борщ", 220], kotleta: ["Котлета с пюре", 310] }),
  routes: storefront({
    name: "Обед в офис",
    locale: "ru-RU",
    currency: "RUB",
    head: script("jquery/dist/jquery.min.js") + APP,
    card: (p, s) =>
      `<article>${picture(p)}<h3>${p.name}</h3><p>${s.price(p.price)}</p><button class="js-want" data-dish="${p.id}">Хочу</button></article>`,
    buy: (p) => `<button class="js-want" data-dish="${p.id}">Хочу</button>`,
    routes: (s) => ({ "POST /local/ajax/lunch.php": () => s.shop.order({ ok: true }) }),
  }),
};
