import { APP, catalog, page, see } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ drum: ["Screenwash, 25 L drum", 32], deicer: ["De-icer, box of 12", 27] }),
  solution: ["button:text('Add to cart')", "text=Continue to checkout", see("text=Order 1001 is on its way")],
  routes: (shop) => ({
    "GET /api/products": () => shop.products,
    "GET /api/cart": () => shop.cart,
    "POST /graphql": ({ data }) => {
      if (data.operationName === "CartAdvance") return shop.order({ data: { order: { number: 1001 } } });
      shop.add(data.variables.id);
      return { data: { cart: shop.cart } };
    },
    "GET /*": () => page({ title: "Fleetwise Supplies", head: APP, css: "" }),
  }),
};
