import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({
    traversa: ["Traversă oltenească", 420],
    perna: ["Față de pernă țesută", 135],
    scoarta: ["Scoarță cu pomul vieții", 1890],
  }),
  solution: [
    "text=Adaugă în coș",
    see(".n-input-number"),
    "text=Vezi coșul",
    "text=Pasul următor",
    see("[placeholder=Adresă]"),
  ],
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/products",
        cart: "/api/cart",
        add: "/api/cart/items",
        checkout: "/api/checkout",
        order: "/api/orders",
      },
      366,
    ),
    "POST /api/cart/quantity": ({ data }) => {
      shop.setQuantity(data.index, data.quantity);
      return shop.cart;
    },
    "GET /*": () => page({ title: "Scoarțe din Bechet", lang: "ro", head: APP, css: "" }),
  }),
};
