// A Salla-like right-to-left theme with a custom add element and a Notyf toast.
import { catalog, inputs, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".s-product-card-entry a",
    "salla-add-product-button button",
    see(".notyf__toast"),
    "salla-cart-summary a",
    "#cart-submit",
    see("[name=mobile]"),
  ],
  products: catalog({ p48213: ["سفرة خوص دائرية", 95], p48277: ["سلة تمر من الخوص", 60] }),
  routes: storefront({
    name: "خوص الأحساء",
    locale: "ar-SA",
    currency: "SAR",
    structured: true,
    paths: {
      list: "/latest-products",
      product: "/khous/:id",
      add: "/store/v1/cart/item/add",
      checkout: "/checkout/91b7",
    },
    head: stylesheet("notyf/notyf.min.css") + script("notyf/notyf.min.js"),
    cartLink: (s) =>
      `<salla-cart-summary><a href="/cart" class="s-cart-summary-wrapper">🛍 <span class="s-cart-summary-count">${s.shop.count}</span> <b>${s.price(s.shop.total)}</b></a></salla-cart-summary>`,
    card: (p, s) =>
      `<div class="s-product-card-entry"><a href="${s.link(p)}">${picture(p)}<h3>${p.name}</h3></a><h4>${s.price(p.price)}</h4></div>`,
    buy: (p) =>
      `<p>السعر شامل الضريبة</p><salla-add-product-button product-id="${p.id}">إضافة للسلة</salla-add-product-button>`,
    added: (s) => ({ success: true, data: { cart: s.shop.cart } }),
    end: (s) =>
      `<script>const toast=new Notyf({duration:4000});customElements.define('salla-add-product-button',class extends HTMLElement{connectedCallback(){this.innerHTML='<button type="button" class="s-button-element">'+this.textContent+'</button>';this.onclick=async()=>{const r=await(await fetch('${s.paths.add}',{method:'POST',body:new URLSearchParams({id:this.getAttribute('product-id')})})).json();document.querySelector('.s-cart-summary-count').textContent=r.data.cart.count;toast.success('تمت إضافة المنتج بنجاح')}}})</script>`,
    cart: (s) =>
      `<h2>ملخص الطلب</h2>${s.lines()}<p><input name="coupon" placeholder="أدخل كود الخصم"></p><button id="cart-submit" onclick="fetch('/store/v1/cart/status').then(r=>r.json()).then(r=>location=r.next_step.url)">إتمام الطلب</button>`,
    checkout: () =>
      `<h1>بيانات المستلم</h1><form method="post">${inputs("labelled", { full_name: "الاسم الكامل", mobile: "رقم الجوال", city: "المدينة", district: "الحي" })}<button>تأكيد الدفع</button></form>`,
    routes: (s) => ({ "GET /store/v1/cart/status": () => ({ next_step: { url: s.paths.checkout } }) }),
  }),
};
