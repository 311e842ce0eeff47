import { APP, catalog, each, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { p4401: ["بشت حساوي صيفي", 1450], p4402: ["بشت وبر شتوي", 2100] },
    { options: { length: ["27", "28", "29", "30"] } },
  ),
  solution: [
    "h3",
    "label:has-text('28')",
    "add-button button",
    see(".notyf__toast"),
    "header a[href='/cart']",
    "text=إتمام الطلب",
    see("[name=street]"),
  ],
  routes: storefront({
    name: "بشوت الأحساء",
    locale: "ar-SA",
    currency: "SAR",
    head: APP,
    structured: true,
    css: ".chip input{position:absolute;opacity:0}.chip span{display:inline-block;padding:10px 18px;border:1px solid #bbb;border-radius:8px}.chip :checked+span{background:#543;color:#fff}add-button{display:block;position:fixed;inset:auto 0 0;padding:12px 40px;background:#fff;box-shadow:0 -2px 8px #0003}",
    cartLink: (site) =>
      `<a href="/cart"><svg width="24" height="24" viewBox="0 0 24 24" class="icon-bag"><path d="M4 8h16v13H4zM9 8V4h6v4" fill="none" stroke="#333"/></svg><span id="count">${site.shop.count}</span></a>`,
    buy: (product, site) =>
      `<p>قسّمها على ٤ دفعات بدون فوائد</p>${site.addForm(product, `<p>الطول *</p>${each(product.options.length, (value) => `<label class="chip"><input type="radio" name="length" value="${value}" required><span>${value}</span></label> `)}<add-button><button>أضف للسلة</button></add-button>`)}`,
    added: (site) => site.shop.cart,
  }),
};
