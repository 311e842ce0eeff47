// The payment route creates the order when it mounts, to have a Pix code to show.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["text=Adicionar", "text=Ir para o pagamento", see("text=aguardando")],
  products: catalog({ frango: ["Marmita de frango", 22], veggie: ["Marmita vegetariana", 20] }),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/cardapio",
      cart: "/api/sacola",
      add: "/api/sacola/itens",
      checkout: "/api/resumo",
      order: "/api/pix/cobranca",
    }),

    "GET /*": () => page({ title: "Marmita da Vila", lang: "pt-BR", head: APP, css: "" }),
  }),
};
