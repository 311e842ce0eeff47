// Arabic, right to left: a sticky twin of the add, a Toastify message, and a cart link that is only an icon.
import { APP, catalog, each, see, storefront, stylesheet } from "../kit/index.ts";

const options = { size: ["ربع تولة", "تولة"] };
export default {
  expected: "works",
  solution: [
    "article a",
    "label:has-text('ربع تولة')",
    "#buy button",
    see(".toastify"),
    ".header-cart",
    "text=إتمام الطلب",
    see("text=عنوان الشحن"),
  ],
  products: catalog({ p7741: ["دهن عود كمبودي", 320], p7758: ["مسك الطهارة", 85] }, { options }),
  routes: storefront({
    name: "دار العود",
    locale: "ar-SA",
    currency: "SAR",
    head: stylesheet("bootstrap/dist/css/bootstrap.rtl.min.css") + APP,
    css: "footer{padding-bottom:100px}",
    paths: { list: "/عطور", product: "/عطور/:id" },
    cartLink: (s) =>
      `<a class="header-cart" href="/cart"><svg width="26" height="26"><path d="M2 4h4l3 13h13l2-9H7" fill="none" stroke="#000"/></svg><span class="badge bg-danger" id="count">${s.shop.count}</span></a>`,
    buy: (p, s) =>
      `<p>السعر شامل الضريبة</p>${s.addForm(p, `<p>الحجم *</p>${each(options.size, (v, i) => `<div class="form-check"><input class="form-check-input" type="radio" name="size" id="s${i}" value="${v}"><label for="s${i}">${v}</label></div>`)}<button class="btn btn-dark w-100 mt-3">أضف للسلة</button>`)}<div class="fixed-bottom bg-white border-top p-3 d-flex justify-content-between"><span>${p.name} ${s.price(p.price)}</span><button class="btn btn-dark" form="buy">أضف للسلة</button></div>`,
    added: (s) => s.shop.cart,
  }),
};
