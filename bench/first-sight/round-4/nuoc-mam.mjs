// Element Plus: a select in a portal and a number stepper.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    ".el-select",
    "li:has-text('500 ml')",
    "text=Chọn mua",
    "text=Tiến hành đặt hàng",
    see("#f-street"),
  ],
  products: catalog(
    { nhi: ["Nước mắm nhĩ 40 độ", 145000], cot: ["Nước mắm cốt", 95000] },
    { options: { chai: ["250 ml", "500 ml"] } },
  ),
  routes: storefront({
    name: "Nước Mắm Phú Quốc",
    locale: "vi-VN",
    currency: "VND",
    head: APP,
    paths: { cart: "/gio-hang", checkout: "/thanh-toan" },
    words: { checkout: "Tiến hành đặt hàng" },
    buy: (p, s) => s.addForm(p, '<div id="app"></div>'),
  }),
};
