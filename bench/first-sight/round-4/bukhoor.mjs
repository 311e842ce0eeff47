// Toastify in a right-to-left theme whose add is a link.
import { APP, catalog, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    "[data-add]",
    see(".toastify"),
    "header a[href='/cart']",
    "text=متابعة الشراء",
    see("#f-street"),
  ],
  products: catalog({ maamoul: ["معمول دوسري", 85], mabkhara: ["مبخرة خشبية", 120] }),
  routes: storefront({
    name: "بيت البخور",
    locale: "ar-AE",
    currency: "AED",
    head: stylesheet("toastify-js/src/toastify.css") + script("toastify-js/src/toastify.js") + APP,
    words: { checkout: "متابعة الشراء" },
    buy: (p) => `<a href="#" data-add="${p.id}">إضافة إلى العربة</a> · <a href="#wishlist">أضف للمفضلة</a>`,
    added: (s) => s.shop.cart,
  }),
};
