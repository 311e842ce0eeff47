// A workplace pantry on GraphQL, whose "Checkout" button completes the cart against the team budget.
import { APP, catalog, page, see } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".card button", "button:has-text('Checkout')", see("text=On its way")],
  products: catalog({ oat: ["Oat Milk, 6 pack", 15], almonds: ["Smoked Almonds, 1 kg", 19] }),
  routes: (shop) => ({
    "GET /": () => page({ title: "Tandem Pantry", head: APP }),
    "POST /graphql": ({ data: { query, variables } }) => {
      if (query.includes("advanceCart")) return shop.order({ data: { state: "PLACED" } });
      if (query.includes("addItem")) shop.add(variables.id);
      return { data: { items: shop.products, cart: shop.cart } };
    },
  }),
};
