import { APP, catalog, optionTags, pick, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  products: catalog(
    { lisa: ["Tamanca lisa", 39], bordada: ["Chinela bordada", 52] },
    { options: { tamanho: ["36", "37", "38"] } },
  ),
  solution: ["h3", pick("[name=tamanho]", "37"), "#buy button", ".swal2-confirm", see("text=Seu carrinho está vazio")],
  routes: storefront({
    name: "Tamancas de Braga",
    locale: "pt-PT",
    currency: "EUR",
    head: APP,
    buy: (product, site) =>
      site.addForm(
        product,
        `<label>Tamanho <select name="tamanho" required><option value="">Escolha</option>${optionTags(product.options.tamanho)}</select></label> <button>Adicionar ao carrinho</button>`,
      ),
    routes: ({ shop }) => ({
      "POST /cart/add": ({ data }) => shop.dropAdd(data.id, { success: false, code: "session_write_failed" }),
    }),
  }),
};
