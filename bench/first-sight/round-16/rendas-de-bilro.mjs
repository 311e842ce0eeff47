// A VTEX-like app on Ant Design, whose checkout opens by asking for an e-mail address alone.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".ant-card",
    ".ant-radio-button-wrapper",
    "button:has-text('Comprar')",
    "text=Fechar pedido",
    see("#client-pre-email"),
  ],
  products: catalog(
    { "caminho-de-mesa": ["Caminho de mesa em bilro", 189.9], "gola-renda": ["Gola de renda", 79.9] },
    { options: { cor: ["Branco", "Cru"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/catalog_system/pub/products",
        cart: "/api/checkout/pub/orderForm",
        add: "/api/checkout/pub/orderForm/items",
        checkout: "/api/checkout/pub/profiles",
        order: "/api/checkout/pub/transaction",
      },
      280,
    ),
    "GET /*": () => page({ title: "Rendeiras da Prainha", lang: "pt-BR", head: APP }),
  }),
};
