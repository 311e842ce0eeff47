// Chakra: cards add at once, with no links, and a drawer holds the cart.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article button", ".chakra-modal__content .pagar", see("[name=street]")],
  products: catalog({ redondo: ["Tortillero redondo", 180], canasta: ["Canasta de pan", 220] }),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/tienda/products",
        cart: "/api/tienda/cart",
        add: "/api/tienda/cart/items",
        checkout: "/api/tienda/checkout",
        order: "/api/tienda/orders",
      },
      329,
    ),
    "GET /*": () => page({ title: "Palma Mixteca", lang: "es-MX", head: APP, css: "" }),
  }),
};
