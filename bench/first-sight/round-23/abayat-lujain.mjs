// A Salla-like right-to-left theme with a custom add element and Notyf messages.
import { catalog, each, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".s-product-card-entry a",
    "label:has-text('54')",
    "salla-add-product-button button",
    see(".notyf__toast--success"),
    "salla-cart-summary a",
    "#cart-submit",
    see("[name=phone]"),
  ],
  products: catalog(
    { p183920: ["عباية كريب كلوش", 290], p183955: ["عباية لينن مطرزة", 345] },
    { options: { size: ["52", "54", "56"] } },
  ),
  routes: storefront({
    name: "عبايات لجين",
    locale: "ar-SA",
    currency: "SAR",
    paths: { list: "/latest-products", product: "/abaya/:id", add: "/store/v1/cart/item/add" },
    head: stylesheet("notyf/notyf.min.css") + script("notyf/notyf.min.js"),
    cartLink: (s) =>
      `<salla-cart-summary><a href="/cart"><svg width="22" height="22" role="img" aria-label="السلة"><path d="M2 6h18v15H2z"/></svg><span class="s-cart-summary-count">${s.shop.count}</span></a></salla-cart-summary>`,
    card: (p, s) =>
      `<custom-salla-product-card class="s-product-card-entry"><a href="${s.link(p)}">${picture(p, 260)}<h3>${p.name}</h3></a><h4>${p.price} ر.س</h4></custom-salla-product-card>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<salla-product-options><b>المقاس *</b> ${each(p.options.size, (v) => `<label><input type="radio" name="size" value="${v}"> ${v}</label> `)}</salla-product-options><p><salla-add-product-button>إضافة للسلة</salla-add-product-button></p>`,
      ),
    added: (s) => ({ success: true, count: s.shop.count }),
    cart: (s) =>
      `${s.lines()}<p>هل لديك كوبون خصم؟</p><button id="cart-submit" onclick="location='/checkout'">اتمام الطلب</button>`,
    end: () =>
      `<script>const notyf=new Notyf({duration:4000});customElements.define('salla-add-product-button',class extends HTMLElement{connectedCallback(){this.innerHTML='<button type="button" class="s-button-element">'+this.textContent+'</button>';this.onclick=async()=>{const r=await fetch(buy.action,{method:'POST',body:new FormData(buy)});if(!r.ok)return notyf.error('يرجى اختيار المقاس');document.querySelector('.s-cart-summary-count').textContent=(await r.json()).count;notyf.success('تمت إضافة المنتج بنجاح')}}})</script>`,
  }),
};
