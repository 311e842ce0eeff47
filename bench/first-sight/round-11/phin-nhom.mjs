// Bulma: the home page has only categories, and the checkout is framed.
import { catalog, page, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a",
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy button",
    "main a.btn",
    (page) => page.frameLocator("iframe").locator("[name=street]").waitFor(),
  ],
  products: catalog({ nhom: ["Phin nhôm", 69000], inox: ["Phin inox", 99000] }),
  routes: storefront({
    name: "Tiệm Phin",
    locale: "vi-VN",
    currency: "VND",
    head: stylesheet("bulma/css/bulma.min.css"),
    home: () =>
      `<h1 class="title">Cà phê pha chậm</h1><a class="box" href="/collections/phin">Dụng cụ pha chế</a><a class="box" href="/info/about">Câu chuyện</a>`,
    routes: (s) => ({
      "GET /collections/phin": () => s.listPage(),
      "GET /checkout": () =>
        s.view("Thanh toán", `<iframe title="Thanh toán" src="/embed/checkout" width="900" height="700"></iframe>`),
      "GET /embed/checkout": () =>
        s.shop.checkout(
          page({
            title: "Thanh toán",
            lang: "vi",
            css: "",
            body: `${s.lines()}<form method="post" action="/checkout">${s.fields()}<button>Đặt hàng</button></form>`,
          }),
        ),
    }),
  }),
};
