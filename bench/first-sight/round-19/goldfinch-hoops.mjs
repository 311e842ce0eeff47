// A headless jeweller: GraphQL for everything, a Radix select and a Vaul sheet.
import { APP, catalog, inputs, page, redirect, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["main a", "[role=combobox]", "[role=option]", "text=Add to bag", "[role=dialog] a", see("[name=city]")],
  products: catalog(
    { "twist-hoops": ["Twist Hoops", 85], huggies: ["Pavé Huggies", 120] },
    { options: { metal: ["Gold vermeil", "Sterling silver"] } },
  ),
  routes: (shop) => ({
    "POST /api/2025-01/graphql.json": ({ data: { query, variables } }) => {
      if (query.includes("cartLinesAdd")) {
        const [line] = variables.lines;
        shop.add(line.merchandiseId, line.attributes, line.quantity);
      }
      return { data: { products: shop.products, cart: { ...shop.cart, checkoutUrl: "/cart/c/Z2NwLXVz" } } };
    },
    "GET /cart/c/Z2NwLXVz": () => redirect(shop.count ? "/checkouts/Z2NwLXVz/information" : "/"),
    "GET /checkouts/*": () =>
      shop.checkout(
        page({
          title: "Information - Goldfinch",
          css: "",
          body: `<main><nav>Information › Shipping › Payment</nav><form method="post">${inputs("wrapped", { email: "Email", address1: "Address", city: "City" })}<button>Continue to shipping</button></form></main>`,
        }),
      ),
    "POST /checkouts/*": () => shop.sent("address", "<h1>Shipping method</h1>"),
    "GET /*": () =>
      page({
        title: "Goldfinch",
        head: APP,
        css: ".veil{position:fixed;inset:0;background:#0005}.sheet{position:fixed;top:0;right:0;bottom:0;width:360px;background:#fff;padding:24px}.menu{background:#fff;border:1px solid;padding:12px;line-height:2}",
      }),
  }),
};
