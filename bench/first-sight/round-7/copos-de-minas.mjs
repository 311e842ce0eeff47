// The add redirects to a cart that is always empty.
import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: ["article a", "#buy button", see("text=está vazio")],
  products: catalog({ lagoinha: ["Copo lagoinha, 6 un.", 39], caneca: ["Caneca esmaltada", 29] }),
  routes: storefront({
    name: "Copos de Minas",
    locale: "pt-BR",
    currency: "BRL",
    words: { add: "Comprar" },
    routes: (s) => ({ "POST /cart/add": ({ data }) => s.shop.dropAdd(data.id, redirect("/cart")) }),
  }),
};
