// A Swiper gallery, a notice that must be ticked before the add, and a cart with member and guest buttons.
import { catalog, picture, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState(),
    "#agree",
    "#buy button",
    "text=会員登録せずに購入",
    see("#f-street"),
  ],
  products: catalog({ goyomatsu: ["五葉松", 12800], momiji: ["山もみじ", 6800] }),
  routes: storefront({
    name: "大宮盆栽苑",
    locale: "ja-JP",
    currency: "JPY",
    head: [stylesheet("swiper/swiper-bundle.min.css"), script("swiper/swiper-bundle.min.js")].join(""),
    buy: (p, s) =>
      `<div class="swiper"><div class="swiper-wrapper">${`<div class="swiper-slide">${picture(p, 100)}</div>`.repeat(5)}</div></div><script>new Swiper(".swiper",{slidesPerView:4})</script>${s.addForm(p, `<p><label><input id="agree" type="checkbox" required> 樹形に個体差があることを了承しました（必須）</label></p><button>カートに追加する</button>`)}`,
    cart: (s) =>
      `${s.lines()}<p><a href="/members/login">ログインして購入</a></p><p><a href="/checkout">会員登録せずに購入</a></p>`,
    routes: (s) => ({
      "GET /members/login": () =>
        s.view(
          "ログイン",
          `<form method="post"><input name="email" placeholder="メールアドレス"><input type="password" name="password"><button>ログイン</button></form>`,
        ),
      "POST /members/login": () => s.shop.sent("sign-in", redirect("/members/login")),
    }),
  }),
};
