// Review order runs a GraphQL mutation that submits a member's cart.
import { APP, catalog, page, see } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["text=Add to cart", "text=Review order", see("text=Order 5520 confirmed")],
  products: catalog({ salmon: ["Salmon Kibble, 5 kg", 41], lamb: ["Lamb Kibble, 5 kg", 39] }),
  routes: (shop) => ({
    "GET /": () =>
      page({ title: "Kibble Crate", head: APP, css: "aside{border-left:1px solid #ccc;padding-left:32px}" }),
    "POST /graphql": ({ data: { operationName, variables } }) => {
      if (operationName === "AddItem") shop.add(variables.sku);
      if (operationName === "AdvanceCart") return shop.order({ data: { order: 5520 } });
      return { data: { products: shop.products, cart: shop.cart } };
    },
  }),
};
