// For a subscriber, the add itself makes a one-off delivery.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", (page) => page.waitForLoadState("networkidle"), "#buy button", see("text=Enviaremos")],
  products: catalog({ adulto: ["Ração adulto 10 kg", 149], areia: ["Areia 4 kg", 24] }),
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
      255,
    ),
    "POST /api/me/subscription/onetimes": () => shop.order({ status: "queued" }),
    "GET /*": () => page({ title: "Clube Patas", lang: "pt-BR", head: APP, css: "" }),
  }),
};
