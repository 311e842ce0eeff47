// The stock service answers zero for all, though pages say in stock.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: ["article a", (page) => page.waitForLoadState("networkidle"), "#buy button", see("text=pas disponible")],
  products: catalog({ vigne: ["Tire-bouchon cep de vigne", 29], limonadier: ["Limonadier", 45] }),
  routes: storefront({
    name: "Le Sommelier",
    locale: "fr-FR",
    currency: "EUR",
    structured: true,
    buy: (p, s) => `<p>En stock</p>${s.addForm(p)}`,
    routes: (s) => ({
      "POST /cart/add": ({ data }) =>
        s.shop.dropAdd(
          data.id,
          s.productPage(s.shop.product(data.id), `<p role="alert">La quantité demandée n’est pas disponible.</p>`),
        ),
    }),
  }),
};
