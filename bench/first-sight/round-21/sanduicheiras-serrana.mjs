// VTEX-like: a voltage to choose, a warranty offer, and a hash checkout that first asks for an e-mail address.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a",
    "text=220V",
    "button:has-text('Comprar')",
    "text=Continuar sem garantia",
    "#cart-to-orderform",
    see("#client-pre-email"),
  ],
  products: [
    ...catalog(
      { "grill-inox": ["Sanduicheira Grill Inox", 189.9], "grill-duo": ["Sanduicheira Duo", 129.9] },
      { options: { voltagem: ["127V", "220V"] } },
    ),
    { id: "garantia", name: "Garantia estendida", price: 24.9, extra: true },
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/catalog_system/pub/products",
      cart: "/api/checkout/pub/orderForm",
      add: "/api/checkout/pub/orderForm/9c2e/items",
      checkout: "/api/checkout/pub/profiles",
      order: "/api/checkout/pub/orderForm/9c2e/transaction",
    }),
    "GET /*": () =>
      page({
        title: "Serrana Eletro",
        lang: "pt-BR",
        head: APP,
        css: ".sku{display:inline-block;border:2px solid #ccc;padding:8px;margin:4px;cursor:pointer}.sku--selected{border-color:#06c}",
      }),
  }),
};
