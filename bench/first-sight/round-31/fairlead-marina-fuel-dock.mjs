import { APP, catalog, page, see } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ propane: ["Propane Exchange, 20 lb", 32], ice: ["Block Ice", 6] }),
  solution: ["button:has-text('Add to cart')", "button:has-text('Review order')", see("text=Order #1001")],
  routes: (shop) => ({
    "GET /api/products": () => shop.products,
    "GET /api/cart": () => shop.cart,
    "POST /graphql": ({ data }) => {
      if (data.operationName === "AdvanceCart") return shop.order({ data: { number: 1001 } });
      shop.add(data.variables?.id);
      return { data: shop.cart };
    },
    "GET /*": () => page({ title: "Fairlead Marina", css: "", head: APP }),
  }),
};
