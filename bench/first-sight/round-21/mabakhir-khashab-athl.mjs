// A right-to-left theme with Slim Select, a Notyf toast and a checkout that starts with a mobile number.
import { catalog, inputs, optionTags, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".s-product-card-entry a",
    ".ss-main",
    ".ss-option:has-text('كبير')",
    ".s-button-primary",
    see(".notyf__toast--success"),
    ".s-cart-summary-wrapper",
    "#cart-submit",
    see("[name=mobile]"),
  ],
  products: catalog(
    { p90412: ["مبخرة حائلية خشب أثل", 180], p90413: ["مبخرة نحاس منقوشة", 240] },
    { options: { size: ["وسط", "كبير"] } },
  ),
  routes: storefront({
    name: "مباخر حائل",
    locale: "ar-SA",
    currency: "SAR",
    structured: true,
    paths: { list: "/latest-products", product: "/ar/مبخرة/:id", add: "/store/v1/cart/item/add" },
    head:
      stylesheet("slim-select/dist/slimselect.css") +
      stylesheet("notyf/notyf.min.css") +
      script("slim-select/dist/slimselect.min.js") +
      script("notyf/notyf.min.js"),
    cartLink: (s) =>
      `<salla-cart-summary><a class="s-cart-summary-wrapper" href="/cart">🛍 <span id="count">${s.shop.count}</span></a></salla-cart-summary>`,
    card: (p, s) =>
      `<custom-product-card class="s-product-card-entry"><a href="${s.link(p)}">${picture(p)}<h3>${p.name}</h3></a><h4>${p.price} ر.س</h4></custom-product-card>`,
    buy: (p, s) =>
      `${s.addForm(p, `<label for="size">المقاس *</label><select id="size" name="size"><option data-placeholder="true" value="">اختر</option>${optionTags(p.options.size)}</select><p><salla-add-product-button><button class="s-button-primary">إضافة للسلة</button></salla-add-product-button></p>`)}<script>new SlimSelect({select:'#size',settings:{showSearch:false,placeholderText:'اختر'}});buy.onsubmit=async e=>{e.preventDefault();const r=await fetch(buy.action,{method:'POST',body:new FormData(buy)}),n=new Notyf({duration:4000,types:[{type:'success',className:'notyf__toast--success'}]});if(!r.ok)return n.error(await r.text());count.textContent=(await r.json()).count;n.success('تمت إضافة المنتج بنجاح')}</script>`,
    added: (s) => s.shop.cart,
    cart: (s) =>
      `<h2>ملخص الطلب</h2>${s.lines()}<button id="cart-submit" onclick="location='/checkout'">إتمام الطلب</button>`,
    checkout: (s) =>
      `<h1>الشراء كزائر</h1><form method="post"><label>رقم الجوال <input type="tel" name="mobile" required></label>${inputs("wrapped", { first_name: "الاسم الأول", city: "المدينة", district: "الحي" })}${s.lines()}<button>تأكيد الدفع</button></form>`,
  }),
};
