import { catalog, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({
    p310: ["قالب معمول بالتمر", 35],
    p311: ["قالب معمول بالفستق", 38],
    p312: ["طقم قوالب خشب الزان", 95],
  }),
  solution: ["article a", "store-add-button button", see(".notyf__toast"), "store-cart-summary a", "#cart-submit"],
  routes: storefront({
    name: "قوالب البلد",
    locale: "ar-SA",
    currency: "SAR",
    structured: true,
    head: stylesheet("notyf/notyf.min.css") + script("notyf/notyf.min.js"),
    css: ".sticky-bar{position:sticky;bottom:0;background:#fff;padding:12px;box-shadow:0 0 6px #0003}",
    cartLink: (s) =>
      `<store-cart-summary><a href="/cart">🛍 <span id="count">${s.shop.count}</span> <b>${s.price(s.shop.total)}</b></a></store-cart-summary>`,
    buy: (p, s) =>
      `<p>السعر شامل الضريبة · تم شراؤه ٢١٤ مرة</p>${s.addForm(p, `<div class="sticky-bar"><input name="quantity" value="1" size="2" aria-label="الكمية"> <store-add-button><button>إضافة للسلة</button></store-add-button></div>`)}<script>buy.onsubmit=async function(e){e.preventDefault();document.querySelector("store-cart-summary").innerHTML=await(await fetch(this.action,{method:"POST",body:new FormData(this)})).text();new Notyf({position:{x:"left",y:"bottom"}}).success("تمت إضافة المنتج بنجاح")}</script>`,
    added: (s) => `<a href="/cart">🛍 <span id="count">${s.shop.count}</span> <b>${s.price(s.shop.total)}</b></a>`,
    cart: (s) =>
      `${s.lines()}<p><input placeholder="هل لديك كود خصم؟"></p><button id="cart-submit" onclick="fetch('/cart/status').then(r=>r.json()).then(r=>location=r.next)">إتمام الطلب</button>`,
    routes: () => ({ "GET /cart/status": () => ({ next: "/checkout" }) }),
  }),
};
