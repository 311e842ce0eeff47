import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({
    citrus: ["Citrus Electrolyte Refill", 29],
    berry: ["Berry Electrolyte Refill", 29],
    plain: ["Unflavored Refill", 25],
  }),
  solution: ["article a", "text=Buy now", see("text=It’s on its way")],
  routes: storefront({
    name: "Redline Hydration",
    locale: "en-US",
    currency: "USD",
    structured: true,
    cartLink: () => "<span>Hi, Morgan</span>",
    buy: (p) =>
      `<p>In stock. Arrives Friday.</p><form method="post" action="/buy/${p.id}"><button style="background:#e33;color:#fff;border:0">Buy now</button></form>`,
    routes: (s) => ({
      "POST /buy/:id": ({ product }) => {
        s.shop.add(product.id);
        return s.order("It’s on its way. Order");
      },
    }),
  }),
};
