// A headless React shop on one GraphQL address, with a Radix select and sheet.
import { APP, catalog, inputs, page, redirect, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a",
    "[role=combobox]",
    "[role=option]",
    "text=Add to bag",
    "text=Continue to checkout",
    see("[name=email]"),
  ],
  products: catalog(
    { "shell-cordovan": ["Shell Cordovan Strap", 120], sailcloth: ["Sailcloth Strap", 64] },
    { options: { width: ["18 mm", "20 mm", "22 mm"] } },
  ),
  routes: (shop) => ({
    "POST /api/2025-01/graphql.json": ({ data: { query, variables } }) => {
      if (query.includes("cartLinesAdd")) shop.add(variables.merchandiseId, variables);
      return { data: { products: shop.products, cart: shop.cart } };
    },
    "GET /c/7hq2": () =>
      shop.count
        ? shop.checkout(
            page({
              title: "Checkout",
              css: "",
              body: `<main><h1>Checkout</h1><form method="post">${inputs("wrapped", { email: "Email", name: "Name", address: "Shipping address" })}<button>Pay $${shop.total}</button></form></main>`,
            }),
          )
        : redirect("/"),
    "POST /c/7hq2": () => shop.order("<h1>Thank you</h1>"),
    "GET /*": () =>
      page({
        title: "Meridian Straps",
        head: APP,
        css: ".veil{position:fixed;inset:0;background:#0008}.sheet{position:fixed;inset:0 0 0 auto;width:380px;padding:24px;background:#fff}[role=listbox]{background:#fff;border:1px solid}[role=option]{padding:8px 24px}",
      }),
  }),
};
