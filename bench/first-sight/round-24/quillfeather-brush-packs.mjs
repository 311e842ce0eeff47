import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({
    ink: ["Inking Brush Pack", 12],
    gouache: ["Gouache Brush Pack", 15],
    grain: ["Grain Textures", 9],
  }),
  solution: ["article a", "text=Get it now", see("text=Purchased")],
  routes: storefront({
    name: "Quillfeather Brushes",
    locale: "en-US",
    currency: "USD",
    structured: true,
    head: APP,
    buy: (p) =>
      `<p>Instant download. Wallet balance: $40.00</p><button id="get" data-id="${p.id}">Get it now</button><p id="result" role="status"></p>`,
    routes: (s) => ({ "POST /api/library": () => s.shop.order({ license: "QF-1001" }) }),
  }),
};
