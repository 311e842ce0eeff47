import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ cryptic: ["Cryptic Pack No. 12", 4], quick: ["Fifty Quick Crosswords", 3] }),
  solution: ["article a", "#buy button", see("text=Purchase complete")],
  routes: storefront({
    name: "Quillmark Puzzles",
    locale: "en-US",
    currency: "USD",
    structured: true,
    buy: (p, s) => s.addForm(p, "<button>Buy now</button><p><small>Instant PDF. Wallet balance: $12.00</small></p>"),
    routes: (s) => ({ "POST /cart/add": () => s.order("Purchase complete") }),
  }),
};
