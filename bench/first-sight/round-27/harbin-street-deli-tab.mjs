import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ reuben: ["Reuben", 12], club: ["Turkey Club", 11], melt: ["Tuna Melt", 10] }),
  solution: ["article a", "#buy button", "main form button", see("text=#1001")],
  routes: storefront({
    name: "Harbin Street Deli",
    locale: "en-US",
    currency: "USD",
    cart: (site) =>
      `${site.lines()}<p>Pickup at the counter in about 15 minutes.</p><form method="post" action="/cart/next"><button>Checkout</button></form>`,
    routes: (site) => ({
      "POST /cart/next": () => site.order("We're making it now"),
      "GET /checkout": () => redirect("/cart"),
    }),
  }),
};
