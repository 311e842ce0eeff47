import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    {
      "four-demi-meule": ["Four à demi-meule", 249],
      "four-a-bougies": ["Raclonette à bougies", 39],
      "pierre-ollaire": ["Gril en pierre ollaire", 179],
    },
    { options: { finition: ["Noyer", "Mélèze"] } },
  ),
  solution: [
    ".el-card a",
    ".el-select",
    "li:has-text('Noyer')",
    "text=Ajouter au panier",
    see(".el-message"),
    "header a:has-text('Panier')",
    ".el-checkbox",
    "text=Passer à la caisse",
    see("[name=npa]"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/items",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),
    "GET /*": () => page({ title: "Fours de Bagnes", lang: "fr-CH", head: APP, css: "" }),
  }),
};
