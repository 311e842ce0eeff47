// A right-to-left theme with a Lit add button and a Toastify message.
import { APP, catalog, inputs, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".s-product-card-entry a",
    (tab) => tab.waitForLoadState(),
    "store-add-button button",
    see(".toastify"),
    ".s-cart-summary",
    "#cart-submit",
    see("[name=mobile]"),
  ],
  products: catalog({ p48211: ["مفرش سفرة مطرز", 185], p48212: ["مسند سدو", 120] }),
  routes: storefront({
    name: "مفارش نجد",
    locale: "ar-SA",
    currency: "SAR",
    structured: true,
    paths: {
      list: "/ar/latest-products",
      product: "/ar/item/:id",
      add: "/store/v1/cart/latest/item/add",
      cart: "/ar/cart",
      checkout: "/ar/checkout/9d41",
    },
    head: APP,
    cartLink: (s) =>
      `<a class="s-cart-summary" href="/ar/cart" aria-label="السلة">🛍 <span class="s-cart-summary-count">${s.shop.count}</span></a>`,
    card: (p, s) =>
      `<div class="s-product-card-entry"><a href="${s.link(p)}">${picture(p, 250)}<h3>${p.name}</h3></a><h4>${p.price} ر.س</h4></div>`,
    buy: (p) => `<small>السعر شامل الضريبة</small><p><store-add-button product="${p.id}"></store-add-button></p>`,
    added: (s) => ({ success: true, data: s.shop.cart }),
    cart: (s) =>
      `<h2>ملخص الطلب</h2>${s.lines()}<button id="cart-submit" onclick="location.href='${s.paths.checkout}'">إتمام الطلب</button>`,
    checkout: (s) =>
      `<form method="post"><h1>عنوان الشحن</h1>${inputs("labelled", { full_name: "الاسم الكامل", mobile: "رقم الجوال", city: "المدينة", district: "الحي" })}${s.lines()}<button>تأكيد الدفع</button></form>`,
  }),
};
