// A headless React shop on GraphQL, with a Radix select and bag.
import { APP, catalog, inputs, page, redirect, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a",
    "[role=combobox]",
    "[role=option]:has-text('UK 10')",
    "text=Add to bag",
    "[role=dialog] a",
    see("[name=email]"),
  ],
  products: catalog(
    { "cove-one-piece": ["Cove One-Piece", 95], "tide-rash-vest": ["Tide Rash Vest", 60] },
    { options: { size: ["UK 8", "UK 10", "UK 12"] }, soldOut: ["UK 8"] },
  ),
  routes: (shop) => ({
    "POST /api/graphql": ({ data: { operationName, variables } }) => {
      if (operationName === "CartLinesAdd") shop.add(variables.merchandiseId, variables);
      return { data: { products: shop.products, cart: shop.cart } };
    },
    "GET /checkout/information": () =>
      shop.count
        ? shop.checkout(
            page({
              title: "Information – Dunlin",
              css: "",
              body: `<main><h1>Contact</h1><form onsubmit="return false">${inputs("placeholder", { email: "Email", lastName: "Last name", address1: "Address", zip: "Postcode" })}<button>Continue to shipping</button></form></main>`,
            }),
          )
        : redirect("/"),
    "GET /*": () =>
      page({
        title: "Dunlin",
        head: APP,
        css: ".veil{position:fixed;inset:0;background:#0006}.sheet{position:fixed;inset:0 0 0 auto;width:360px;padding:24px;background:#fff}.menu{background:#fff;border:1px solid;padding:12px}",
      }),
  }),
};
