import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { carouri: ["Traistă în carouri", 95], brodata: ["Traistă brodată", 160], mica: ["Trăistuță", 55] },
    { options: { culoare: ["Roșu", "Negru"] } },
  ),
  solution: [
    "article a",
    ".culoare__control",
    ".culoare__option",
    "text=Adaugă în coș",
    ".Toastify a",
    "text=Pasul următor",
    see("input[name=email]"),
  ],
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/backend/products",
        cart: "/backend/cart",
        add: "/backend/cart/items",
        checkout: "/backend/checkout",
        order: "/backend/orders",
      },
      400,
    ),
    "GET /*": () => page({ title: "Traiste de Bucovina", lang: "ro-RO", head: APP, css: "" }),
  }),
};
