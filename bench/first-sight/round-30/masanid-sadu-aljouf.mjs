import { APP, catalog, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({ p4411: ["مسند سدو أحمر", 140], p4412: ["مركى سدو", 190], p4413: ["مفرش سدو", 95] }),
  solution: [
    "article a",
    ".sticky-bar button",
    see(".notyf__toast"),
    ".cart-summary",
    "main .btn-primary",
    see("#f-email"),
  ],
  routes: storefront({
    name: "سدو الجوف",
    locale: "ar-SA",
    currency: "SAR",
    structured: true,
    head: stylesheet("notyf/notyf.min.css") + APP,
    css: ".sticky-bar{position:fixed;bottom:0;inset-inline:0;background:#fff;padding:12px 40px;box-shadow:0 -2px 8px #0003}body{padding-bottom:70px}",
    cartLink: (s) =>
      `<a class="cart-summary" href="/cart"><svg width="24" height="24"><path d="M4 8h16l-2 13H6zM9 8V4h6v4" fill="none" stroke="#000"/></svg><span id="count">${s.shop.count}</span></a>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<p>تم شراؤه 84 مرة</p><textarea name="notes" placeholder="إضافة ملاحظة"></textarea><div class="sticky-bar"><input type="number" name="quantity" value="1" min="1" aria-label="الكمية"> <button>إضافة للسلة</button></div>`,
      ),
    added: (s) => s.shop.cart,
  }),
};
