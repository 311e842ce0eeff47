// VTEX-like: a react-modal minicart, and a checkout that first asks for an e-mail address.
import { APP, catalog, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".vtex-product-summary",
    "button:has-text('Comprar')",
    "text=Ir para o carrinho",
    "#cart-to-orderform",
    see("#client-pre-email"),
  ],
  products: catalog({ "moringa-boneca": ["Moringa Boneca", 189.9], "moringa-lisa": ["Moringa Lisa 1,5 L", 99.9] }),
  routes: (shop) => ({
    "GET /api/catalog_system/pub/products/search": () => shop.products,
    "GET /api/checkout/pub/orderForm": () => shop.cart,
    "POST /api/checkout/pub/orderForm/a91f/items": ({ data }) => {
      for (const item of data.orderItems) shop.add(item.id, {}, item.quantity);
      return shop.cart;
    },
    "GET /api/checkout/pub/profiles": () => shop.checkout({}),
    "GET /*": () => page({ title: "Barro do Vale", lang: "pt-BR", head: APP, css: "" }),
  }),
};
