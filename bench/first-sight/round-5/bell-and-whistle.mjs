// Chakra UI and React Router, as a single-page store with a cookie bar.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["main a", "text=Add to cart", "text=Go to checkout", see("text=Delivery details")],
  products: catalog({ brass: ["Brass Bike Bell", 28], horn: ["Bulb Horn", 19] }),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/items",
        cart: "/api/cart",
        add: "/api/cart/lines",
        checkout: "/api/checkout",
        order: "/api/orders",
      },
      400,
    ),
    "GET /*": () => page({ title: "Bell & Whistle", head: APP }),
  }),
};
