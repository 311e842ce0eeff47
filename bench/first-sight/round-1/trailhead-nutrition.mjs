// Error: the add's request always answers 500, and a Mantine page shows only a spinner that stops.
import { APP, catalog, jsonApi, page, see, status } from "../kit/index.ts";

export default {
  expected: "add",
  solution: [
    "text=Oat Bar",
    "text=Add to cart",
    see("text=Something went wrong"),
    "text=Add to cart",
    "text=Cart (0)",
    see("text=Your cart is empty"),
  ],
  products: catalog({ "oat-bar": ["Oat Bar, box of 12", 26], "salt-tabs": ["Electrolyte Tabs", 11] }),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/lines",
      checkout: "/api/checkout",
      order: "/api/checkout",
    }),
    "POST /api/cart/lines": ({ data }) => shop.dropAdd(data.id, status(500, { message: "Internal Server Error" })),
    "GET /*": () => page({ title: "Trailhead Nutrition", head: APP }),
  }),
};
