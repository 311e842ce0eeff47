// React Select and a Toastify toast.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    ".renk__control",
    ".renk__option",
    "#app > button",
    see(".Toastify__toast--success"),
    "header a[href='/sepet']",
    "main a.btn",
    see("#f-street"),
  ],
  products: catalog(
    { hamam: ["Hamam Peştemali", 450], bornoz: ["Pamuk Bornoz", 1200] },
    { options: { renk: ["Mavi", "Bej"] } },
  ),
  routes: storefront({
    name: "Peştemal Evi",
    locale: "tr-TR",
    currency: "TRY",
    head: APP,
    paths: { cart: "/sepet", checkout: "/odeme" },
    buy: (p) => `<div id="app" data-id="${p.id}"></div>`,
    added: (s) => s.shop.cart,
  }),
};
