// Choosing a delivery time in the cart books the order.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy button",
    "text=Torsdag",
    see("text=Vi kommer"),
  ],
  products: catalog({ melk: ["Gårdsmelk 2 l", 54], egg: ["Egg 12 stk", 69] }),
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
      396,
    ),
    "PUT /api/cart/slot": () => shop.order({ state: "booked" }),
    "GET /*": () => page({ title: "Melkeruta", lang: "nb-NO", head: APP, css: "" }),
  }),
};
