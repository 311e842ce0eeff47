// A Salla-like right-to-left theme: a custom add element on cards and product pages, and a Notyf toast.
import { catalog, inputs, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

const addButton = (p) =>
  `<salla-add-product-button product-id="${p.id}"><button type="button" class="s-button-element">إضافة للسلة</button></salla-add-product-button>`;

export default {
  expected: "works",
  solution: [
    ".s-product-card-content-title a",
    ".summary .s-button-element",
    see(".notyf__message"),
    "salla-cart-summary a",
    "#cart-submit",
    see("[name=mobile]"),
  ],
  products: catalog({ p7710: ["مبخرة حائلية من خشب الأثل", 240], p7725: ["مبخرة نحاس صغيرة", 135] }),
  routes: storefront({
    name: "مباخر حائل",
    locale: "ar-SA",
    currency: "SAR",
    paths: {
      list: "/ar/latest-products",
      product: "/ar/mabkhara/:id",
      cart: "/ar/cart",
      checkout: "/ar/checkout/9f31",
    },
    head: stylesheet("notyf/notyf.min.css") + script("notyf/notyf.min.js"),
    cartLink: (s) =>
      `<salla-cart-summary><a href="/ar/cart" aria-label="السلة">🛍 <span class="s-cart-summary-count">${s.shop.count}</span></a></salla-cart-summary>`,
    card: (p, s) =>
      `<custom-salla-product-card>${picture(p)}<h3 class="s-product-card-content-title"><a href="${s.link(p)}">${p.name}</a></h3><h4>${s.price(p.price)}</h4>${addButton(p)}</custom-salla-product-card>`,
    buy: (p) =>
      `<small>السعر شامل الضريبة</small><p>تم شراؤه ٣١٢ مرة</p><section class="sticky-product-bar">${addButton(p)}</section>`,
    end: () =>
      `<script>const notyf=new Notyf({duration:4000});customElements.define("salla-add-product-button",class extends HTMLElement{connectedCallback(){this.onclick=async()=>{const r=await(await fetch("/store/v1/cart/item/"+this.getAttribute("product-id")+"/quick-add",{method:"POST"})).json();document.querySelector(".s-cart-summary-count").textContent=r.data.count;notyf.success("تمت إضافة المنتج بنجاح")}}})</script>`,
    cart: (s) =>
      `<h2>ملخص الطلب</h2>${s.lines()}<p><label>هل لديك كود خصم <input name="coupon"></label></p><button id="cart-submit" onclick="fetch('/store/v1/cart/status').then(r=>r.json()).then(r=>location=r.next_step.url)">إتمام الطلب</button>`,
    checkout: (s) =>
      `<h1>عنوان التوصيل</h1><form method="post">${inputs("wrapped", { name: "الاسم", mobile: "رقم الجوال", city: "المدينة", district: "الحي" })}<button>تأكيد الدفع</button></form>${s.lines()}`,
    routes: (s) => ({
      "POST /store/v1/cart/item/:id/quick-add": ({ product }) => ({
        success: s.shop.add(product.id),
        data: s.shop.cart,
      }),
      "GET /store/v1/cart/status": () => ({ next_step: { to: "checkout", url: s.paths.checkout } }),
    }),
  }),
};
