// The cached form carries a stale token.
import { catalog, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: ["article a", "#buy button", see("text=Pagina scaduta")],
  products: catalog({ tondo: ["Tagliere tondo", 34], mortaio: ["Mortaio", 41] }),
  routes: storefront({
    name: "Taglieri d’Ulivo",
    locale: "it-IT",
    currency: "EUR",
    routes: (s) => ({
      "POST /cart/add": ({ data }) => s.shop.dropAdd(data.id, status(419, "<h1>419 Pagina scaduta</h1>")),
    }),
  }),
};
