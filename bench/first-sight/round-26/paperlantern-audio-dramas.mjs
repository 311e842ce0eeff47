import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ lighthouse: ["The Lighthouse Tapes", 9], orchard: ["Orchard Road, Series One", 12] }),
  solution: ["h3", "text=Buy now", see("text=Thanks for your purchase")],
  routes: storefront({
    name: "Paper Lantern Audio",
    locale: "en-US",
    currency: "USD",
    structured: true,
    buy: (product) =>
      `<p>Instant download. MP3 and FLAC.</p><form method="post" action="/purchase/${product.id}"><button>Buy now</button></form>`,
    routes: (site) => ({
      "POST /purchase/:id": ({ product }) => {
        site.shop.add(product.id);
        return site.order("Thanks for your purchase");
      },
    }),
  }),
};
