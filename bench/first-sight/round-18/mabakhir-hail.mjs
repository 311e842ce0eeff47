// Salla-like: a Lit add button and a Notyf toast, right to left.
import { APP, catalog, inputs, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".s-product-card-entry a",
    "salla-add-product-button button",
    see(".notyf__toast"),
    ".s-cart-summary",
    "#cart-submit",
    see("[name=mobile]"),
  ],
  products: catalog({ p5501: ["مبخرة حائلية خشب أثل", 240], p5502: ["مبخرة نحاس صغيرة", 135] }),
  routes: storefront({
    name: "مباخر حائل",
    locale: "ar-SA",
    currency: "SAR",
    head: APP,
    structured: true,
    paths: { list: "/latest-products", product: "/mabkhara/:id", checkout: "/checkout/b7e2" },
    cartLink: (s) =>
      `<a class="s-cart-summary" href="/cart"><i aria-hidden="true">🛍</i> <b id="total">${s.price(s.shop.total)}</b></a>`,
    card: (p, s) =>
      `<div class="s-product-card-entry"><a href="${s.link(p)}">${picture(p)}<h3>${p.name}</h3></a><h4>${s.price(p.price)}</h4></div>`,
    buy: (p) =>
      `<p>السعر شامل الضريبة</p><salla-add-product-button product-id="${p.id}">إضافة للسلة</salla-add-product-button>`,
    cart: (s) =>
      `<h2>ملخص الطلب</h2>${s.lines()}<input name="coupon" placeholder="هل لديك كود خصم؟"><p><button id="cart-submit" onclick="location='${s.paths.checkout}'">إتمام الطلب</button></p>`,
    checkout: (s) =>
      `<h1>الشراء كزائر</h1><form method="post">${inputs("labelled", { first_name: "الاسم الأول", mobile: "رقم الجوال", email: "البريد الإلكتروني", district: "الحي" })}<button>تأكيد الدفع</button></form>${s.lines()}`,
    routes: (s) => ({
      "POST /store/v1/cart/item/:id/add": ({ data }) => ({
        success: s.shop.add(data.id),
        total: s.price(s.shop.total),
      }),
    }),
  }),
};
