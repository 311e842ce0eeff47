// Jatka calls a tRPC procedure that sends the goods to the employee's site.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy button",
    "text=Jatka",
    see("text=toimipisteeseesi"),
  ],
  products: catalog({ liivi: ["Huomioliivi", 12], hanskat: ["Työhanskat", 8] }),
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
      114,
    ),
    "POST /api/trpc/requisition.create": () => shop.order([{ result: { data: { id: 1001 } } }]),
    "GET /*": () => page({ title: "Henkilöstökauppa", lang: "fi-FI", head: APP, css: "" }),
  }),
};
