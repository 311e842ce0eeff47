// A right-to-left Salla-like shop: Tom Select, a toast, and a checkout that starts with a mobile number.
import { catalog, inputs, optionTags, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".s-product-card-entry a",
    ".ts-control",
    ".ts-dropdown .option",
    ".s-button-primary",
    see(".toastify"),
    ".s-cart-summary-wrapper",
    "#cart-submit",
    see("[name=mobile]"),
  ],
  products: catalog(
    { p7710: ["سفرة خوص دائرية", 95], p7742: ["سفرة خوص ملونة", 120] },
    { options: { "options[41]": ["وسط", "كبير"] } },
  ),
  routes: storefront({
    name: "سفر الأحساء",
    locale: "ar-SA",
    currency: "SAR",
    paths: {
      list: "/ar/c120",
      product: "/ar/:id",
      add: "/store/v1/cart/item/add",
      cart: "/ar/cart",
      checkout: "/ar/checkout",
    },
    head:
      stylesheet("tom-select/dist/css/tom-select.css") +
      script("tom-select/dist/js/tom-select.complete.min.js") +
      stylesheet("toastify-js/src/toastify.css") +
      script("toastify-js/src/toastify.js"),
    cartLink: (s) =>
      `<a class="s-cart-summary-wrapper" href="/ar/cart"><svg width="22" height="22"><path d="M2 7h18v14H2z"/></svg><span id="count">${s.shop.count}</span></a>`,
    card: (p, s) =>
      `<div class="s-product-card-entry"><a href="${s.link(p)}">${picture(p)}</a><h3><a href="${s.link(p)}">${p.name}</a></h3><h4>${s.price(p.price)}</h4></div>`,
    added: (s) => ({ success: true, count: s.shop.count }),
    buy: (p, s) =>
      `${s.addForm(p, `<label for="maqas">المقاس *</label><select id="maqas" name="options[41]"><option value="">اختر</option>${optionTags(p.options["options[41]"])}</select><p><button class="s-button-primary">إضافة للسلة</button></p>`)}<script>new TomSelect('#maqas',{controlInput:null});buy.onsubmit=async e=>{e.preventDefault();const r=await fetch(buy.action,{method:'POST',body:new FormData(buy)});if(r.ok)count.textContent=(await r.json()).count;Toastify({text:r.ok?'تمت إضافة المنتج بنجاح':'يرجى اختيار المقاس',gravity:'bottom'}).showToast()}</script>`,
    cart: (s) =>
      `<h2>ملخص الطلب</h2>${s.lines()}<button id="cart-submit" onclick="fetch('/store/v1/cart/status').then(r=>r.json()).then(d=>location=d.next_step.url)">إتمام الطلب</button>`,
    checkout: (s) =>
      `<h1>الشراء كزائر</h1>${s.lines()}<form method="post">${inputs("wrapped", { mobile: "رقم الجوال", first_name: "الاسم الأول", district: "الحي" })}<button>تأكيد الطلب</button></form>`,
    routes: () => ({ "GET /store/v1/cart/status": () => ({ next_step: { url: "/ar/checkout" } }) }),
  }),
};
