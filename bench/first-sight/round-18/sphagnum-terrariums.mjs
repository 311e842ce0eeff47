// Mantine: the drawer's checkout button waits for a tick about live plants.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".mantine-Card-root button",
    ".mantine-Checkbox-label",
    "button:has-text('Check out')",
    see("[name=suburb]"),
  ],
  products: catalog({ cloche: ["Fern Cloche", 79], flask: ["Moss Flask", 45], cube: ["Fittonia Cube", 62] }),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/trpc/product.list",
        cart: "/api/trpc/cart.get",
        add: "/api/trpc/cart.addItem",
        checkout: "/api/trpc/checkout.get",
        order: "/api/trpc/order.create",
      },
      350,
    ),
    "GET /": () => page({ title: "Sphagnum", lang: "en-AU", head: APP }),
  }),
};
