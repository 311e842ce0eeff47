// Polish: "Kup teraz" beside the add is a submit button with an action of its own, paid from a wallet.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "text=Kup teraz", see("text=Dziękujemy")],
  products: catalog({ atlas: ["Atlas ptaków Polski", 59], lornetka: ["Lornetka dziecięca", 89] }),
  routes: storefront({
    name: "Sklepik Przyrodnika",
    locale: "pl-PL",
    currency: "PLN",
    buy: (p, s) =>
      s.addForm(
        p,
        `<button formaction="/ekspres" style="background:#f50;color:#fff;width:100%">Kup teraz</button><p><button>Do koszyka</button></p>`,
      ),
    routes: (s) => ({ "POST /ekspres": () => s.order("Dziękujemy") }),
  }),
};
