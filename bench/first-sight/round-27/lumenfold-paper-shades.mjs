import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({ globe: ["Globe Shade", 38], cone: ["Pleated Cone Shade", 46], drum: ["Drum Shade", 52] }),
  solution: ["article a", "md-filled-button", "md-dialog md-filled-button", see("input[name=email]")],
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/data/products",
        cart: "/data/cart",
        add: "/data/cart/items",
        checkout: "/data/checkout",
        order: "/data/orders",
      },
      280,
    ),
    "GET /*": () => page({ title: "Lumenfold", lang: "en-US", head: APP, css: "" }),
  }),
};
