import { catalog, optionTags, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { p1801: ["محماس قهوة حديد", 145], p1802: ["محماس منقوش مع يد", 220], p1803: ["مبرد قهوة خشب", 95] },
    { options: { size: ["صغير", "وسط", "كبير"] } },
  ),
  solution: [
    "article a",
    ".ts-control",
    ".ts-dropdown .option:has-text('وسط')",
    "#buy button",
    see(".notyf__toast"),
    "header a[href='/cart']",
    "main >> text=إتمام الطلب",
    see("#f-phone"),
  ],
  routes: storefront({
    name: "محاميس حائل",
    locale: "ar-SA",
    currency: "SAR",
    structured: true,
    paths: { product: "/ar/:id" },
    head:
      stylesheet("tom-select/dist/css/tom-select.min.css") +
      script("tom-select/dist/js/tom-select.complete.min.js") +
      stylesheet("notyf/notyf.min.css") +
      script("notyf/notyf.min.js"),
    css: ".sticky-buy{position:fixed;inset:auto 0 0;background:#fff;padding:12px 40px;box-shadow:0 0 8px #999;z-index:3}footer{padding-bottom:90px}",
    buy: (p, s) =>
      s.addForm(
        p,
        `<label for="size">المقاس *</label><select id="size" name="size"><option value="">اختر</option>${optionTags(p.options.size)}</select><div class="sticky-buy">${s.price(p.price)} <button>إضافة للسلة</button></div>`,
      ),
    added: (s) => s.shop.cart,
    end: () =>
      `<script>const notyf=new Notyf({duration:3000}),f=document.getElementById('buy');if(f){new TomSelect('#size',{controlInput:null});f.onsubmit=async e=>{e.preventDefault();const r=await fetch('/cart/add',{method:'POST',body:new FormData(f)});if(!r.ok)return notyf.error(await r.text());document.getElementById('count').textContent=(await r.json()).count;notyf.success('تمت إضافة المنتج للسلة')}}</script>`,
  }),
};
