import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({
    evening: ["Evening Canticles, SATB", 4],
    carol: ["Three Winter Carols", 6],
    round: ["Rounds for Warm-ups", 3],
  }),
  solution: ["article a", "text=Get this score", see("text=Purchase complete")],
  routes: storefront({
    name: "Stave & Staff",
    locale: "en-GB",
    currency: "GBP",
    structured: true,
    cartLink: () => "<span>Choir credit: £40.00</span>",
    buy: (p) =>
      `<p>PDF, licensed for up to 30 singers.</p><form method="post" action="/library/${p.id}"><button>Get this score</button></form>`,
    routes: (s) => ({
      "POST /library/:id": ({ product }) => {
        s.shop.add(product.id);
        return s.order("Purchase complete");
      },
    }),
  }),
};
