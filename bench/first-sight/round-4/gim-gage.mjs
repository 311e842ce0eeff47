// Material Web controls, and a native confirm after the add.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    (p) => Promise.resolve(p.on("dialog", (d) => d.accept())),
    "article a",
    "md-filled-button",
    "text=주문하기",
    see("#f-street"),
  ],
  products: catalog({ gopchang: ["곱창김 100매", 32000], parae: ["파래김 100매", 15000] }),
  routes: storefront({
    name: "완도 김가게",
    locale: "ko-KR",
    currency: "KRW",
    head: APP,
    words: { checkout: "주문하기" },
    paths: { cart: "/order/basket.html", checkout: "/order/orderform.html" },
    buy: (p, s) => s.addForm(p, "<md-filled-button>장바구니</md-filled-button>"),
    added: (s) => s.shop.cart,
  }),
};
