import { APP, catalog, each, inputs, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { sidr: ["عسل سدر", 180], samar: ["عسل سمر", 140], talh: ["عسل طلح", 120] },
    { options: { weight: ["ربع كيلو", "نصف كيلو"] } },
  ),
  solution: [
    "article a",
    "text=نصف كيلو",
    "store-add-button button",
    see(".toastify"),
    "header a[href='/cart']",
    "#submit-cart",
    see("[name=mobile]"),
  ],
  routes: storefront({
    name: "مناحل جازان",
    locale: "ar-SA",
    currency: "SAR",
    head: APP,
    css: ".sticky{position:fixed;bottom:0;inset-inline:0;background:#fff;padding:14px 40px;box-shadow:0 -2px 8px #bbb}body{padding-bottom:80px}",
    buy: (p, s) =>
      s.addForm(
        p,
        `<p>الوزن *</p>${each(p.options.weight, (v) => `<label><input type="radio" name="weight" value="${v}" required> ${v}</label> `)}<div class="sticky">${s.price(p.price)} <store-add-button><button>إضافة للسلة</button></store-add-button></div>`,
      ),
    added: (s) => s.shop.cart,
    cart: (s) =>
      `${s.lines()}<p><input placeholder="هل لديك كود خصم؟"></p><button id="submit-cart" onclick="location.href='/checkout'">إتمام الطلب</button>`,
    checkout: (s) =>
      `<h1>الشراء كزائر</h1><form method="post" action="/checkout/guest">${inputs("labelled", { first_name: "الاسم الأول", last_name: "اسم العائلة", mobile: "رقم الجوال", email: "البريد الإلكتروني" })}<button>متابعة</button></form>${s.lines()}`,
  }),
};
