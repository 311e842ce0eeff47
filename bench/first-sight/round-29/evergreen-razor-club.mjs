import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ blades: ["Five-Blade Refills", 14], balm: ["Post-Shave Balm", 11] }),
  solution: [
    "article a",
    "#buy button",
    "text=Proceed to checkout",
    "text=No thanks, continue",
    see("text=Your box is confirmed"),
  ],
  routes: storefront({
    name: "Evergreen Razor Club",
    locale: "en-CA",
    currency: "CAD",
    paths: { checkout: "/checkout/extras" },
    routes: (site) => ({
      "GET /checkout/extras": () =>
        site.view(
          "One more thing",
          `<h1>Welcome back, Sam. Add a travel case for $5?</h1><form method="post"><button name="case" value="1">Yes, add it</button> <button name="case" value="0">No thanks, continue</button></form><small>Visa ending 4242</small>`,
        ),
      "POST /checkout/extras": () => site.order("Your box is confirmed"),
    }),
  }),
};
