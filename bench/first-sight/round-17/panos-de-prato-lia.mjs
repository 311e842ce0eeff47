// A VTEX-like React shop: a postcode prompt that can be skipped, a toast, and an e-mail before the rest.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "text=Agora não",
    ".vtex-product-summary",
    "button:text-is('Comprar')",
    ".Toastify a",
    "#cart-to-orderform",
    see("#client-pre-email"),
  ],
  products: catalog({
    "kit-galinhas": ["Kit 3 Panos Galinhas", 59.9],
    "pano-croche": ["Pano com Barra de Crochê", 27.9],
  }),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/catalog_system/pub/products",
      cart: "/api/checkout/pub/orderForm",
      add: "/api/checkout/pub/orderForm/items",
      checkout: "/api/checkout/pub/profile",
      order: "/api/checkout/pub/transaction",
    }),
    "GET /*": () => page({ title: "Panos da Lia", lang: "pt-BR", head: APP, css: "header{background:#fde8ef}" }),
  }),
};
