import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({ p501: ["محماس حديد", 140], p502: ["نجر نحاس", 320], p503: ["مبرد خشب", 85] }),
  solution: [
    "main article a",
    (tab) => tab.waitForLoadState(),
    "#buy button",
    ".swal2-confirm",
    "main a.btn",
    see("#f-phone"),
  ],
  routes: storefront({
    name: "محماس القهوة",
    locale: "ar-SA",
    currency: "SAR",
    head: APP,
    structured: true,
    css: "#buy{position:fixed;inset:auto 0 0;background:#fff;padding:14px 40px;box-shadow:0 -2px 8px #ccc}body{padding-bottom:80px}",
    buy: (p, s) =>
      `<p>السعر شامل الضريبة</p><p>قسّمها على ٤ دفعات بدون فوائد</p>${s.addForm(p, '<input type="number" name="quantity" value="1" min="1" aria-label="الكمية"> <button>إضافة للسلة</button>')}`,
    added: (s) => s.shop.cart,
  }),
};
