// Toastify, and a checkout with only name, city and phone.
import { APP, catalog, inputs, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy button",
    ".toastify",
    "main a.btn",
    see("[name=city]"),
  ],
  products: catalog({ tajine: ["طاجين مزخرف", 180], tabsil: ["طبق كبير", 140] }),
  routes: storefront({
    name: "فخار آسفي",
    locale: "ar-MA",
    currency: "MAD",
    head: APP,
    added: (s) => s.shop.cart,
    checkout: (s) =>
      `<h1>معلومات الزبون</h1>${s.lines()}<form method="post">${inputs("placeholder", { name: "الاسم الكامل", city: "المدينة", phone: "رقم الهاتف" })}<p>الدفع عند الاستلام</p><button>تأكيد الطلب</button></form>`,
  }),
};
