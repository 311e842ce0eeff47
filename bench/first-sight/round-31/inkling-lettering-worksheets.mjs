import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ drills: ["Copperplate Drill Sheets (PDF)", 0], guides: ["Slant Guide Pack (PDF)", 0] }),
  solution: ["article a", "button:has-text('Get it now')", see("h1:has-text('Order complete')")],
  routes: storefront({
    name: "Inkling",
    locale: "en-US",
    currency: "USD",
    structured: true,
    buy: (product) =>
      `<p>Instant download. Print as many as you like.</p><form method="post" action="/library/claim"><input type="hidden" name="id" value="${product.id}"><button>Get it now</button></form>`,
    routes: (site) => ({ "POST /library/claim": () => site.order("Order complete") }),
  }),
};
