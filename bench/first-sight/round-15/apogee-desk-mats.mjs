// A headless React shop over GraphQL, with a Radix select and cart sheet and a hosted checkout.
import { APP, catalog, inputs, page, redirect, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    "[role=combobox]",
    "[role=option]:has-text('Wide')",
    "button:text('Add to bag')",
    "text=Continue to Checkout",
    see("[name=address1]"),
  ],
  products: catalog(
    { "lunar-felt": ["Lunar Felt Mat", 59], "cork-orbit": ["Cork Orbit Mat", 44] },
    { options: { size: ["Compact", "Wide"] } },
  ),
  routes: (shop) => ({
    "GET /api/catalog": () => shop.products,
    "GET /api/bag": () => shop.cart,
    "POST /api/2025-01/graphql.json": ({ data }) => {
      const [line] = data.variables.lines;
      return shop.add(line.merchandiseId, line, line.quantity)
        ? { data: { cartLinesAdd: { cart: shop.cart } } }
        : { errors: [{ message: "Invalid merchandise" }] };
    },
    "GET /cart/c/Z2NwLXVz": () =>
      shop.count
        ? shop.checkout(
            page({
              title: "Checkout - Apogee",
              css: "",
              body: `<main><h1>Apogee</h1><form method="post"><h2>Contact</h2>${inputs("placeholder", { email: "Email", lastName: "Last name", address1: "Address", zip: "ZIP code" })}<p>Total $${shop.total}.00</p><button>Pay now</button></form></main>`,
            }),
          )
        : redirect("/"),
    "POST /cart/c/Z2NwLXVz": () => shop.order("<h1>Thank you</h1>"),
    "GET /*": () =>
      page({
        title: "Apogee",
        head: APP,
        css: ".scrim{position:fixed;inset:0;background:#0006}.sheet{position:fixed;inset:0 0 0 auto;width:360px;padding:24px;background:#fff}[role=listbox]{background:#fff;border:1px solid;padding:12px}",
      }),
  }),
};
