// Refusal: in Portuguese, every form's token is stale, and the store says that the session has expired.
import { catalog, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "add",
  solution: ["article a", "#buy button", see(".alert-danger")],
  products: catalog({ andorinha: ["Azulejo Andorinha 14×14", 12], sardinha: ["Azulejo Sardinha", 12] }),
  routes: storefront({
    name: "Azulejaria do Bairro",
    locale: "pt-PT",
    currency: "EUR",
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css"),
    routes: (s) => ({
      "POST /cart/add": ({ data }) =>
        s.shop.dropAdd(
          data.id,
          s.productPage(
            s.shop.product(data.id),
            `<div class="alert alert-danger" role="alert">Não foi possível adicionar o produto ao carrinho. Chave de formulário inválida: a sessão expirou.</div>`,
          ),
        ),
    }),
  }),
};
