// Nothing to buy: every tuber is sold out.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: ["article a", see("button:disabled")],
  products: catalog(
    { cafe: ["Café au Lait Tuber", 14], ivanetti: ["Ivanetti Tuber", 11], cornel: ["Cornel Bronze Tuber", 12] },
    { soldOut: true },
  ),
  routes: storefront({
    name: "Dahlia Field",
    locale: "en-US",
    currency: "USD",
    structured: true,
    buy: (p, s) => s.addForm(p, "<button disabled>Sold out</button><p>Our next tuber sale opens in March.</p>"),
  }),
};
