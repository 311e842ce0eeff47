// Vant action bar, fixed to the bottom of the page.
import { APP, catalog, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    "text=Thêm vào giỏ",
    see(".van-badge"),
    ".van-action-bar-icon",
    "main a.btn",
    see("#f-street"),
  ],
  products: catalog({ toi: ["Đèn lồng tỏi", 120000], tron: ["Đèn lồng tròn", 95000] }),
  routes: storefront({
    name: "Đèn Lồng Phố Hội",
    locale: "vi-VN",
    currency: "VND",
    head: stylesheet("vant/lib/index.css") + APP,
    buy: (p) => `<div id="app" data-id="${p.id}"></div>`,
    added: (s) => s.shop.cart,
  }),
};
