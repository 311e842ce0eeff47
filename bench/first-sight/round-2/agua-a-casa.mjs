// Chakra UI in Spanish: "Continuar" calls a server action, a post to the page's own address, and that is the order.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "#buy button", "button:text('Continuar')", see("text=Pedido recibido")],
  products: catalog({ garrafa: ["Garrafa de agua 19 L", 8.5], pack: ["Pack de 12 botellas con gas", 11.4] }),
  routes: storefront({
    name: "Agua a Casa",
    locale: "es-ES",
    currency: "EUR",
    head: APP,
    paths: { list: "/aguas", product: "/aguas/:id", add: "/api/cesta", cart: "/mi-reparto" },
    cart: (s) => `${s.lines()}<div id="app"></div>`,
    routes: (s) => ({ "POST /mi-reparto": () => s.shop.order({ ok: true }) }),
  }),
};
