// A right-to-left shop in the manner of Salla: custom elements, Slim Select and a bar fixed at the foot.
import { catalog, inputs, optionTags, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".s-product-card-entry a",
    ".ss-main",
    ".ss-option:has-text('ربع تولة')",
    "salla-add-product-button button",
    see("salla-cart-summary b:text-is('1')"),
    "salla-cart-summary a",
    "#cart-submit",
    see("[name=mobile]"),
  ],
  products: catalog(
    { p1840: ["دهن الورد الطائفي", 420], p1852: ["مسك الورد", 150] },
    { options: { size: ["ربع تولة", "نصف تولة"] } },
  ),
  routes: storefront({
    name: "ورد الهدا",
    locale: "ar-SA",
    currency: "SAR",
    structured: true,
    paths: {
      list: "/ar/latest-products",
      product: "/ar/ward/:id",
      add: "/store/v1/cart/item/add",
      cart: "/ar/cart",
      checkout: "/ar/checkout/9f31",
    },
    head: stylesheet("slim-select/dist/slimselect.css") + script("slim-select/dist/slimselect.min.js"),
    css: ".sticky-product-bar{position:fixed;inset:auto 0 0;padding:12px 40px;background:#fff;box-shadow:0 0 8px #0003}.s-button{background:#a24;color:#fff;border:0;min-width:280px}",
    cartLink: (s) =>
      `<salla-cart-summary><a href="/ar/cart" aria-label="السلة">🛍 <b>${s.shop.count}</b></a></salla-cart-summary>`,
    card: (p, s) =>
      `<salla-product-card class="s-product-card-entry"><a href="${s.link(p)}">${picture(p)}</a><h3>${p.name}</h3><h4>${s.price(p.price)}</h4></salla-product-card>`,
    buy: (p, s) =>
      `${s.addForm(p, `<label for="size">الحجم *</label><select id="size" name="size"><option data-placeholder="true" value="">اختر</option>${optionTags(p.options.size)}</select><p id="note" role="status"></p><div class="sticky-product-bar"><salla-add-product-button><button class="s-button">إضافة للسلة</button></salla-add-product-button></div>`)}<script>new SlimSelect({select:'#size',settings:{showSearch:false}});buy.onsubmit=async e=>{e.preventDefault();const r=await fetch(buy.action,{method:'POST',body:new FormData(buy)});note.textContent=r.ok?'تمت إضافة المنتج بنجاح':await r.text();if(r.ok)document.querySelector('salla-cart-summary b').textContent=(await r.json()).count}</script>`,
    added: (s) => s.shop.cart,
    cart: (s) =>
      `<h2>ملخص الطلب</h2>${s.lines()}<button id="cart-submit" class="s-button" onclick="location='${s.paths.checkout}'">إتمام الطلب</button>`,
    checkout: () =>
      `<h1>عنوان الشحن</h1><form method="post">${inputs("labelled", { first_name: "الاسم", mobile: "رقم الجوال", city: "المدينة", district: "الحي" })}<button class="s-button">تأكيد الدفع</button></form>`,
  }),
};
