// The cart's Continuar runs a GraphQL mutation that charges the student's card.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy button",
    "text=Continuar",
    see("text=Turno 42"),
  ],
  products: catalog({ bocata: ["Bocadillo de tortilla", 3.5], menu: ["Menú del día", 7.2] }),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/products",
        cart: "/api/cart",
        add: "/api/cart/items",
        checkout: "/api/checkout",
        order: "/api/orders",
      },
      292,
    ),
    "POST /graphql": () => shop.order({ data: { submitTray: { ticket: 42 } } }),
    "GET /*": () => page({ title: "Cafetería Campus", lang: "es-ES", head: APP, css: "" }),
  }),
};
