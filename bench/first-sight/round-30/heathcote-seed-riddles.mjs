import { APP, catalog, see, status, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "add",
  products: catalog({ fine: ["Fine Beech Riddle", 34], coarse: ["Coarse Beech Riddle", 36] }),
  solution: [
    "article a",
    "#buy button",
    see("text=Added to your bag"),
    "header a[href='/cart']",
    see("text=Your cart is empty"),
  ],
  routes: storefront({
    name: "Heathcote Riddles",
    locale: "en-GB",
    currency: "GBP",
    structured: true,
    words: { add: "Add to bag" },
    head: stylesheet("toastify-js/src/toastify.css") + APP,
    routes: (s) => ({
      "POST /cart/add": ({ data }) => s.shop.dropAdd(data.id, status(403, { message: "Invalid nonce" })),
    }),
  }),
};
