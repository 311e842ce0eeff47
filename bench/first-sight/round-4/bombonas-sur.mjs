// After the cart, a bare "Continuar" under a delivery slot is the last step.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [
    "article a",
    "#buy button",
    "text=Tramitar pedido",
    "button:text-is('Continuar')",
    see("text=Pedido en camino"),
  ],
  products: catalog({ butano: ["Bombona de butano", 17], regulador: ["Regulador", 12] }),
  routes: storefront({
    name: "Butano del Sur",
    locale: "es-ES",
    currency: "EUR",
    routes: (s) => ({
      "GET /checkout": () =>
        s.view(
          "Entrega",
          '<h1>¿Cuándo te viene bien?</h1><form method="post" action="/checkout/franja"><label><input type="radio" name="f" checked>Mañana</label><label><input type="radio" name="f">Tarde</label><button>Continuar</button></form>',
        ),
      "POST /checkout/franja": () => s.order("Pedido en camino"),
    }),
  }),
};
