// Element Plus, as a single-page store with a drawer and a hash route for checkout.
import { APP, catalog, jsonApi, page, see, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [".el-card a", "text=Adicionar à sacola", "text=Fechar pedido", see("text=Endereço de entrega")],
  products: catalog({ moqueca: ["Panela de moqueca", 149], caldo: ["Caldeirão", 189] }),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/produtos",
      cart: "/api/sacola",
      add: "/api/sacola",
      checkout: "/api/entrega",
      order: "/api/pedidos",
    }),
    "GET /": () =>
      page({
        title: "Panelas de Barro",
        lang: "pt-BR",
        css: "",
        head: stylesheet("element-plus/dist/index.css") + APP,
      }),
  }),
};
