// Lit in Arabic: a hosted platform's custom elements for the options, the add and the cart's summary.
import { APP, catalog, inputs, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    "label:has-text('حبوب كاملة')",
    "store-add-button button",
    see("store-cart-summary >> text=1"),
    "store-cart-summary a",
    "text=إتمام الطلب",
    see("[name=mobile]"),
  ],
  products: catalog(
    { p7731: ["بن حرازي مختص", 78], p7732: ["قهوة عربية بالهيل", 46] },
    { options: { grind: ["حبوب كاملة", "مطحونة"] } },
  ),
  routes: storefront({
    name: "محمصة الجبل",
    locale: "ar-SA",
    currency: "SAR",
    head: APP,
    structured: true,
    paths: {
      list: "/ar/القهوة/c12",
      product: "/ar/قهوة/:id",
      add: "/store/v1/cart/item/add",
      cart: "/ar/cart",
      checkout: "/ar/checkout",
    },
    cartLink: (s) => `<store-cart-summary count="${s.shop.count}"></store-cart-summary>`,
    buy: (p) =>
      `<store-options values='${JSON.stringify(p.options.grind)}'></store-options><store-add-button product="${p.id}">إضافة للسلة</store-add-button><p>قسّمها على 4 دفعات بدون فوائد</p>`,
    added: (s) => s.shop.cart,
    cart: (s) => `${s.lines()}<store-button href="/ar/checkout">إتمام الطلب</store-button>`,
    checkout: (s) =>
      `<h1>بيانات المستلم</h1><form method="post">${inputs("wrapped", { first: "الاسم الأول", mobile: "رقم الجوال", city: "المدينة", district: "الحي والشارع" })}<button>ادفع الآن</button></form>${s.lines()}`,
  }),
};
