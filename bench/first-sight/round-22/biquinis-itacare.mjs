// A VTEX-like React shop: react-select sizes, a react-modal bag, and a checkout that starts with e-mail.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a",
    ".tamanho__control",
    ".tamanho__option:text-is('M')",
    "button:text-is('Comprar')",
    "text=Fechar pedido",
    see("#client-pre-email"),
  ],
  products: catalog(
    { "top-cortininha": ["Top Cortininha Cacau", 129], "maio-resende": ["Maiô Resende", 259] },
    { options: { tamanho: ["P", "M", "G"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/catalog_system/pub/products",
        cart: "/api/checkout/pub/orderForm",
        add: "/api/checkout/pub/orderForm/items",
        checkout: "/api/checkout/pub/profile",
        order: "/api/checkout/pub/transaction",
      },
      250,
    ),
    "GET /*": () =>
      page({ title: "Itacaré Moda Praia", lang: "pt-BR", head: APP, css: ".tamanho__control{width:240px}" }),
  }),
};
