import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { enxada: ["Cabo de enxada", 32], foice: ["Cabo de foice", 27], machado: ["Cabo de machado", 38] },
    { options: { madeira: ["Eucalipto", "Guatambu"] } },
  ),
  solution: [
    "article a",
    ".p-select",
    ".p-select-option",
    "text=Adicionar à sacola",
    "text=Fechar pedido",
    see("input[name=email]"),
  ],
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/loja/products",
        cart: "/loja/cart",
        add: "/loja/cart/items",
        checkout: "/loja/checkout",
        order: "/loja/orders",
      },
      320,
    ),
    "GET /*": () => page({ title: "Cabos do Sertão", lang: "pt-BR", head: APP, css: "" }),
  }),
};
