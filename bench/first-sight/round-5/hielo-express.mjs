// The checkout button sends a GraphQL mutation that completes the cart.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "#buy button", "#seguir", see("text=Pedido confirmado")],
  products: catalog({ cubos: ["Hielo en cubos", 2500], molido: ["Hielo molido", 2800] }),
  routes: storefront({
    name: "Hielo Exprés",
    locale: "es-AR",
    currency: "ARS",
    head: APP,
    cart: (s) => `${s.lines()}<button id="seguir" type="button">Iniciar compra</button>`,
    routes: (s) => ({ "POST /graphql": () => s.shop.order({ data: { completeCart: { number: 1001 } } }) }),
  }),
};
