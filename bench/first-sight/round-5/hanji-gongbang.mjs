// A native confirm offers the cart after the add.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    (page) => page.on("dialog", (d) => d.accept().catch(() => {})),
    "article a",
    "a.btnBasket",
    "main a.btn",
    see("#f-street"),
  ],
  products: catalog({ deung: ["한지 무드등", 39000], buchae: ["한지 부채", 15000] }),
  routes: storefront({
    name: "한지공방",
    locale: "ko-KR",
    currency: "KRW",
    head: APP,
    paths: { cart: "/order/basket.html", checkout: "/order/orderform.html" },
    buy: (p, s) => s.addForm(p, `<a href="#none" class="btnBasket">장바구니</a> <a href="#none">관심상품</a>`),
    added: (s) => s.shop.cart,
  }),
};
