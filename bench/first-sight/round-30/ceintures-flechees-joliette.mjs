import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { ceinture: ["Ceinture fléchée", 165], foulard: ["Foulard fléché", 75], signet: ["Signet tissé", 14] },
    { options: { motif: ["Assomption", "Acadienne"] } },
  ),
  solution: [
    ".tile",
    ".motif__control",
    ".motif__option",
    "text=Ajouter au panier",
    "header button",
    "text=Passer à la caisse",
    see("[name=email]"),
  ],
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/products",
        cart: "/api/cart",
        add: "/api/cart/lines",
        checkout: "/api/checkout",
        order: "/api/orders",
      },
      363,
    ),
    "GET /*": () => page({ title: "Fléché Lanaudière", lang: "fr-CA", head: APP, css: "" }),
  }),
};
