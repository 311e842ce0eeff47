// Naive UI over a Sylius-like API, where the cart is an order from the start.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [".n-card a", "text=J’ajoute au panier", "text=Valider mon panier", see("[placeholder='Code postal']")],
  products: catalog({ hetre: ["Mandoline en hêtre", 46], choucroute: ["Rabot à choucroute", 89] }),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/v2/shop/products",
      cart: "/api/v2/shop/orders/tk81",
      add: "/api/v2/shop/orders/tk81/items",
      checkout: "/api/v2/shop/countries",
      order: "/api/v2/shop/orders/tk81/complete",
    }),
    "GET /*": () => page({ title: "Mandolines des Vosges", lang: "fr", head: APP, css: "" }),
  }),
};
