// Persian, right to left, with Bulma and Notyf: prices in toman with Persian digits, and a coupon box in the cart.
import { catalog, each, optionTags, pick, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

const toman = (n) => `${n.toLocaleString("fa")} تومان`;
export default {
  expected: "works",
  solution: [
    ".card a",
    pick("[name=vazn]", "یک مثقال"),
    "#buy button",
    see(".notyf__toast"),
    "#sabad",
    "text=ادامه جهت تسویه حساب",
    see("[name=phone]"),
  ],
  products: catalog(
    { negin: ["زعفران نگین قائنات", 685000], sargol: ["زعفران سرگل", 590000] },
    { options: { vazn: ["یک مثقال", "دو مثقال"] } },
  ),
  routes: storefront({
    name: "زعفران کویر",
    locale: "fa-IR",
    currency: "IRR",
    head: stylesheet("bulma/css/bulma.min.css") + stylesheet("notyf/notyf.min.css") + script("notyf/notyf.min.js"),
    paths: { list: "/فروشگاه", product: "/محصول/:id", cart: "/سبد-خرید", checkout: "/تسویه-حساب" },
    cartLink: (s) =>
      `<a id="sabad" class="button" href="/سبد-خرید">سبد خرید <span class="tag">${s.shop.count.toLocaleString("fa")}</span></a>`,
    card: (p, s) => `<div class="card"><a href="${s.link(p)}">${picture(p)}${p.name}</a><p>${toman(p.price)}</p></div>`,
    added: (s) => s.shop.cart,
    cart: (s) =>
      `<table class="table">${each(s.shop.lines, (l) => `<tr><td>${l.name} - ${l.variant}<td>${l.quantity.toLocaleString("fa")} عدد<td>${toman(l.price)}`)}</table><p><input placeholder="کد تخفیف"><button class="button">اعمال کد</button></p><a class="button is-danger" href="/تسویه-حساب">ادامه جهت تسویه حساب</a>`,
    checkout: (s) =>
      `<h1>جزئیات صورتحساب</h1><form method="post">${s.fields()}<p>مبلغ قابل پرداخت: ${toman(s.shop.total)}</p><button class="button">ثبت سفارش</button></form>`,
    routes: (s) => ({
      "GET /محصول/:id": ({ product: p }) =>
        s.view(
          p.name,
          `<div class="columns"><div class="column">${picture(p, 400)}</div><div class="column"><h1 class="title">${p.name}</h1><p>${toman(p.price)}</p>${s.addForm(p, `<label>وزن <select name="vazn" required><option value="">یک گزینه را انتخاب کنید</option>${optionTags(p.options.vazn)}</select></label> <button class="button is-success">افزودن به سبد خرید</button>`)}</div></div><script>buy.onsubmit=async e=>{e.preventDefault();const c=await(await fetch(buy.action,{method:"POST",body:new FormData(buy)})).json();sabad.lastChild.textContent=c.count.toLocaleString("fa");new Notyf().success("به سبد خرید اضافه شد")}</script>`,
        ),
    }),
  }),
};
