// Right to left, in the manner of Salla: a custom element adds, and an a11y-dialog offers a guest checkout.
import { catalog, inputs, picture, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".s-product-card-entry a",
    "add-product-button button",
    see("#toast"),
    ".s-cart-summary",
    "#cart-submit",
    "text=المتابعة كزائر",
    see("[name=mobile]"),
  ],
  products: catalog({ p1840211: ["مرش ماء ورد نحاسي", 145], p1840377: ["مرش زجاجي مذهب", 95] }),
  routes: storefront({
    name: "دار المرش",
    locale: "ar-SA",
    currency: "SAR",
    paths: {
      list: "/latest-products",
      product: "/ar/mirash/:id",
      add: "/store/v1/cart/item/add",
      checkout: "/checkout/Xk29",
    },
    css: "#login{position:fixed;inset:0;background:#0007;display:grid;place-items:center}#login[aria-hidden]{display:none}#login>div{background:#fff;padding:36px}#toast{position:fixed;bottom:20px;left:20px;background:#2a6;color:#fff;padding:14px}",
    cartLink: (s) =>
      `<a class="s-cart-summary" href="/cart" aria-label="السلة">🛍 <span id="count">${s.shop.count}</span></a>`,
    card: (p, s) =>
      `<div class="s-product-card-entry"><a href="${s.link(p)}">${picture(p)}<h3>${p.name}</h3></a><h4>${p.price} ر.س</h4></div>`,
    buy: (p, s) =>
      `<p>السعر شامل الضريبة</p><add-product-button product-id="${p.id}"></add-product-button><div id="toast" role="status" hidden>تمت إضافة المنتج بنجاح</div><script>customElements.define('add-product-button',class extends HTMLElement{connectedCallback(){this.innerHTML='<button type="button">إضافة للسلة</button>';this.onclick=async()=>{const r=await fetch('${s.paths.add}',{method:'POST',body:new URLSearchParams({id:this.getAttribute('product-id')})});count.textContent=(await r.json()).data.count;toast.hidden=false}}})</script>`,
    added: (s) => ({ success: true, data: s.shop.cart }),
    cart: (s) =>
      `<h2>ملخص الطلب</h2>${s.lines()}<button id="cart-submit" data-a11y-dialog-show="login">إتمام الطلب</button><div id="login" data-a11y-dialog="login" aria-hidden="true" aria-label="تسجيل الدخول"><div role="document"><button data-a11y-dialog-hide aria-label="إغلاق">×</button><h2>تسجيل الدخول</h2><p>اختر الوسيلة المناسبة</p><p><a href="/login">البريد الإلكتروني</a></p><a href="${s.paths.checkout}">المتابعة كزائر</a></div></div>${script("a11y-dialog/dist/a11y-dialog.min.js")}`,
    checkout: (s) =>
      `<form method="post"><h1>بيانات العميل</h1>${inputs("wrapped", { first_name: "الاسم الأول", mobile: "رقم الجوال", district: "الحي" })}<button>تأكيد الدفع</button></form>${s.lines()}`,
    routes: (s) => ({
      "GET /login": () =>
        s.view(
          "تسجيل الدخول",
          `<h1>تسجيل الدخول</h1><input type="email" placeholder="البريد الإلكتروني"><input type="password" placeholder="كلمة المرور">`,
        ),
    }),
  }),
};
