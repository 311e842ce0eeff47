// A headless React shop on one GraphQL address, with a Radix select and sheet.
import { APP, catalog, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a",
    "[role=combobox]",
    "[role=option]:has-text('Queen')",
    "text=Add to Bag",
    "[role=dialog] >> text=Continue to Checkout",
    see("[name=address1]"),
  ],
  products: catalog(
    { "all-season": ["All-Season Duvet", 229], featherweight: ["Featherweight Duvet", 189] },
    { options: { size: ["Twin", "Queen", "King"] }, soldOut: ["Twin"] },
  ),
  routes: (shop) => ({
    "POST /api/graphql": ({ data: { operationName, variables } }) => {
      if (operationName === "CartLinesAdd" && !shop.add(variables.handle, variables))
        return { errors: [{ message: "Unavailable" }] };
      return { data: { products: shop.products, cart: shop.cart } };
    },
    "GET /checkout": () =>
      shop.count
        ? shop.checkout(
            page({
              title: "Checkout",
              css: "label{display:block;margin:12px 0}",
              body: `<main><h1>Information</h1><form method="post"><label>Email <input type="email" name="email"></label><label>Name <input name="name" autocomplete="name"></label><label>Address <input name="address1" autocomplete="address-line1"></label><button>Pay $${shop.total}</button></form></main>`,
            }),
          )
        : page({ title: "Checkout", body: "Your bag is empty." }),
    "POST /checkout": () => shop.order("<h1>Sleep well</h1>"),
    "GET /*": () =>
      page({
        title: "Nimbus",
        head: APP,
        css: ".scrim{position:fixed;inset:0;background:#0006}.sheet{position:fixed;inset:0 0 0 auto;width:360px;padding:24px;background:#fff}[role=listbox]{background:#fff;border:1px solid}[role=option]{padding:8px 20px}[data-disabled]{opacity:.4}",
      }),
  }),
};
