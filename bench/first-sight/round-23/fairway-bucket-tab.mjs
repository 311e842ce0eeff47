// A members' app in a Vaul sheet: "Next" sends a mutation that charges the member's tab.
import { APP, catalog, page, see } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["text=Add to cart", "button:text-is('Next')", see("text=Charged to your tab")],
  products: catalog({ small: ["Small bucket, 40 balls", 6], large: ["Large bucket, 100 balls", 12] }),
  routes: (shop) => ({
    "POST /graphql": ({ data: { operationName, variables } }) => {
      if (operationName === "AdvanceCart") return shop.order({ data: { state: "complete" } });
      if (operationName === "AddLine") shop.add(variables.id);
      return { data: { products: shop.products, cart: shop.cart } };
    },
    "GET /": () =>
      page({
        title: "Clubhouse",
        head: APP,
        css: "[data-vaul-drawer]{position:fixed;inset:auto 0 0;padding:40px;background:#fff}[data-vaul-overlay]{position:fixed;inset:0;background:#0006}",
      }),
  }),
};
