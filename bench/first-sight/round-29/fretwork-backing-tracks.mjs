import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ blues: ["Slow Blues in A", 4], bossa: ["Bossa Nova Pack", 9] }),
  solution: ["article a", "text=Buy now", see("text=Purchase complete")],
  routes: storefront({
    name: "Fretwork Tracks",
    locale: "en-US",
    currency: "USD",
    structured: true,
    buy: (product) =>
      `<p>Instant download. Credit balance: $25.00</p><form method="post" action="/library/${product.id}"><button>Buy now</button></form>`,
    routes: (site) => ({ "POST /library/:id": () => site.order("Purchase complete") }),
  }),
};
