// React Bootstrap in Swiss French: an optional postcode is asked on arrival, and the cart is off canvas.
import { APP, catalog, jsonApi, page, see, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "text=Plus tard",
    ".card a",
    "label:has-text('1 kg')",
    "text=Mettre dans le panier",
    "text=Passer à la caisse",
    see("#npa"),
  ],
  products: catalog(
    { sapin: ["Miel de sapin du Jura", 19], fleurs: ["Miel de fleurs", 15] },
    { options: { pot: ["500 g", "1 kg"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/articles",
      cart: "/api/panier",
      add: "/api/panier/articles",
      checkout: "/api/caisse",
      order: "/api/commandes",
    }),
    "GET /*": () =>
      page({
        title: "La Ferme aux Ruches",
        lang: "fr-CH",
        head: stylesheet("bootstrap/dist/css/bootstrap.min.css") + APP,
      }),
  }),
};
