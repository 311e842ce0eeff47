import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { capote: ["Capote alentejano", 295], samarra: ["Samarra com gola", 210], pelico: ["Pelico", 180] },
    { options: { size: ["S", "M", "L"] } },
  ),
  solution: [
    ".tile",
    "[role=combobox]",
    "[role=option]:has-text('M')",
    "text=Adicionar ao cesto",
    "text=Finalizar encomenda",
    see("[name=email]"),
  ],
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/products",
        cart: "/api/cart",
        add: "/api/cart/lines",
        checkout: "/api/checkout",
        order: "/api/orders",
      },
      345,
    ),
    "GET /*": () => page({ title: "Capotes de Borba", lang: "pt-PT", head: APP, css: "" }),
  }),
};
