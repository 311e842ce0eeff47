// A native confirm follows the add, and the cart has two order links.
import { APP, catalog, optionTags, pick, see, storefront, wait } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    pick("#buy select", "흑칠"),
    "#buy button",
    wait(900),
    "header a:has(#count)",
    "main a.btn",
    see("[name=street]"),
  ],
  products: catalog(
    { ot: ["옻칠 수저 세트", 32000], batchim: ["수저 받침", 9000] },
    { options: { color: ["흑칠", "주칠"] } },
  ),
  routes: storefront({
    name: "수저공방",
    locale: "ko-KR",
    currency: "KRW",
    head: APP,
    paths: {
      product: "/product/:id",
      cart: "/order/basket.html",
      checkout: "/order/orderform.html",
      add: "/exec/front/order/basket/",
    },
    added: (s) => s.shop.cart,
    buy: (p, s) =>
      s.addForm(
        p,
        `<select name="color"><option value="">- [필수] 옵션을 선택해 주세요 -</option>${optionTags(p.options.color)}</select><p><button>CART</button> <a href="/info/about">WISH LIST</a></p>`,
      ),
    cart: (s) =>
      `${s.lines()}<a class="btn" href="/order/orderform.html?all=1">전체상품주문</a> <a href="/order/orderform.html">선택상품주문</a> <a href="/">쇼핑계속하기</a>`,
  }),
};
