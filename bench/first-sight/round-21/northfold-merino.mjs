// A headless React storefront with Headless UI; everything goes through one GraphQL address.
import { APP, catalog, inputs, page, redirect, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a",
    "text=Select a size",
    "[role=option]:has-text('M')",
    "text=Add to bag",
    "[role=dialog] a",
    see("[name=email]"),
  ],
  products: catalog(
    { "crew-200": ["The 200 Crew", 88], "half-zip-260": ["The 260 Half Zip", 120] },
    { options: { size: ["XS", "S", "M", "L"] }, soldOut: ["XS"] },
  ),
  routes: (shop) => ({
    "POST /api/2025-07/graphql.json": ({ data: { operationName, variables } }) => {
      if (operationName === "CartLinesAdd") {
        const [line] = variables.lines;
        shop.add(line.handle, line, line.quantity);
      }
      return { data: { products: shop.products, cart: shop.cart } };
    },
    "GET /checkouts/c1-77ab": () =>
      shop.count
        ? shop.checkout(
            page({
              title: "Checkout - Northfold",
              css: "",
              body: `<main><h1>Northfold</h1><form method="post"><h2>Contact</h2>${inputs("placeholder", { email: "Email or mobile phone number" })}<h2>Delivery</h2>${inputs("placeholder", { lastName: "Last name", address1: "Address", city: "City" })}<p>Total USD $${shop.total}.00</p><button>Pay now</button></form></main>`,
            }),
          )
        : redirect("/"),
    "POST /checkouts/c1-77ab": () => shop.order("<h1>Thank you</h1>"),
    "GET /*": () =>
      page({
        title: "Northfold",
        head: APP,
        css: ".panel{position:fixed;inset:0 0 0 auto;width:360px;padding:24px;background:#fff}.scrim{position:fixed;inset:0;background:#0005}[role=listbox]{background:#fff;border:1px solid;width:160px}[role=option]{padding:8px}[data-disabled]{opacity:.4}",
      }),
  }),
};
