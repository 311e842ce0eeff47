import { catalog, optionTags, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog(
    { polo: ["Bedrijfspolo", 19], fleece: ["Fleecevest met logo", 34] },
    { options: { maat: ["M", "L", "XL"] } },
  ),
  solution: [
    "article a",
    "#buy button",
    "text=Verder naar bestellen",
    "text=Volgende",
    see("text=Bedankt, bestelling"),
  ],
  routes: storefront({
    name: "Kledingportaal Venlo",
    locale: "nl-NL",
    currency: "EUR",
    paths: { checkout: "/bestellen/levering" },
    buy: (p, s) =>
      s.addForm(
        p,
        `<label>Maat <select name="maat">${optionTags(p.options.maat)}</select></label> <button>In winkelwagen</button>`,
      ),
    routes: (s) => ({
      "GET /bestellen/levering": () =>
        s.view(
          "Levering",
          `<h1>Levering</h1><form method="post"><p><label><input type="radio" name="punt" value="receptie" checked> Afhalen bij de receptie</label></p><p><label><input type="radio" name="punt" value="magazijn"> Afhalen in het magazijn</label></p><p>Je kledingtegoed: € 150,00</p><button>Volgende</button></form>`,
        ),
      "POST /bestellen/levering": () => s.order("Bedankt, bestelling"),
    }),
  }),
};
