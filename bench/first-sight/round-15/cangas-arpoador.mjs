// A VTEX-like shop on React Bootstrap; its checkout opens by asking only for an e-mail address.
import { APP, catalog, jsonApi, page, see, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".card a",
    "button:text-is('Comprar')",
    "text=Ir para o carrinho",
    "text=Fechar pedido",
    see("#client-pre-email"),
  ],
  products: catalog({ "canga-calcadao": ["Canga Calçadão", 79.9], "canga-tucano": ["Canga Tucano", 89.9] }),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/catalog_system/pub/products",
        cart: "/api/checkout/pub/orderForm",
        add: "/api/checkout/pub/orderForm/9f2c/items",
        checkout: "/api/checkout/pub/profiles",
        order: "/api/checkout/pub/orderForm/9f2c/transaction",
      },
      300,
    ),
    "GET /*": () =>
      page({ title: "Cangas Arpoador", lang: "pt-BR", head: stylesheet("bootstrap/dist/css/bootstrap.min.css") + APP }),
  }),
};
