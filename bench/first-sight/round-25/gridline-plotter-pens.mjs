import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { fineliner: ["Plotter Fineliner Set", 19], holder: ["Pen Holder", 27], paper: ["Bristol Pack", 15] },
    { options: { format: ["Mini", "Standard"] } },
  ),
  solution: [
    'button:has-text("View")',
    "input[placeholder='Pick one']",
    '[role=option]:has-text("Mini")',
    "text=Add to cart",
    'button:has-text("Continue to delivery")',
    see("[name=street]"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/v1/items",
      cart: "/v1/basket",
      add: "/v1/basket/lines",
      checkout: "/v1/delivery",
      order: "/v1/orders",
    }),

    "GET /*": () => page({ title: "Gridline", lang: "en", head: APP }),
  }),
};
