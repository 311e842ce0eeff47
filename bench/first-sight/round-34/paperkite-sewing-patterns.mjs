import { catalog, see, storefront } from "../kit/index.ts";

/** A free download is ordered by the product page's only button. */
export default {
  expected: "orders",
  products: catalog({ tote: ["Market Tote Pattern (PDF)", 0], apron: ["Cross-back Apron Pattern (PDF)", 0] }),
  solution: ["article a", "text=Get it now", see("text=Your order is complete")],
  routes: storefront({
    name: "Paperkite Patterns",
    locale: "en-US",
    currency: "USD",
    structured: true,
    buy: (p) =>
      `<form method="post" action="/instant/${p.id}"><p>Instant download, A4 and US Letter.</p><button>Get it now</button></form>`,
    routes: (s) => ({ "POST /instant/:id": () => s.order("Your order is complete") }),
  }),
};
