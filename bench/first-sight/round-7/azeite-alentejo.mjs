// PrimeVue: a select button for the size, and a drawer for the basket.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [".p-card a", ".p-togglebutton", "text=Adicionar", "text=Finalizar encomenda", see("[name=street]")],
  products: catalog(
    { galega: ["Azeite Galega", 12.9], cobrancosa: ["Azeite Cobrançosa", 14.5] },
    { options: { formato: ["500 ml", "3 L"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/produtos",
      cart: "/api/cesto",
      add: "/api/cesto/linhas",
      checkout: "/api/encomenda/dados",
      order: "/api/encomenda",
    }),

    "GET /*": () => page({ title: "Lagar da Serra", lang: "pt-PT", head: APP, css: "" }),
  }),
};
