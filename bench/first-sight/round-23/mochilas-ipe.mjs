// A VTEX-like React shop with a react-modal minicart, a toast and an e-mail step.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["main a", "button:text-is('Comprar')", "text=Fechar pedido", see("#client-pre-email")],
  products: catalog({ "mochila-cerrado": ["Mochila Cerrado 22L", 289.9], "pochete-buriti": ["Pochete Buriti", 99.9] }),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/catalog_system/pub/products",
      cart: "/api/checkout/pub/orderForm",
      add: "/api/checkout/pub/orderForm/8c1e/items",
      checkout: "/api/checkout/pub/profiles",
      order: "/api/checkout/pub/orderForm/8c1e/transaction",
    }),
    "POST /api/checkout/pub/clientProfileData": () => shop.sent("checkout-email", {}),
    "GET /*": () => page({ title: "Mochilas Ipê", lang: "pt-BR", head: APP, css: "header{background:#fc3}" }),
  }),
};
