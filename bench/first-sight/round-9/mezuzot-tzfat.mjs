// react-select and a React-Toastify toast, right to left.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    ".rs__control",
    ".rs__option",
    "#add",
    see(".Toastify__toast"),
    "#cart-link",
    "#next",
    see("main input[name*=postcode]"),
  ],
  products: catalog(
    { 1208: ["בית מזוזה מעץ זית", 140], 1209: ["בית מזוזה מאבן", 190] },
    { options: { size: ["10", "12", "15"] } },
  ),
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
      120,
    ),
    "GET /*": () => page({ title: "מזוזות צפת", lang: "he-IL", css: "", head: APP }),
  }),
};
