// Between cart and address stands a page for members and guests.
import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy button",
    "main a.btn",
    "text=ゲスト購入",
    see("[name=street]"),
  ],
  products: catalog({ go: ["おろし金 5号", 8800], yakumi: ["薬味おろし", 3300] }),
  routes: storefront({
    name: "銅おろし金 大矢",
    locale: "ja-JP",
    currency: "JPY",
    paths: {
      product: "/products/detail/:id",
      cart: "/cart",
      checkout: "/shopping/nonmember",
      add: "/products/add_cart",
    },
    cart: (s) => `${s.lines()}<a class="btn" href="/shopping/login">レジに進む</a>`,
    routes: (s) => ({
      "GET /shopping/login": () =>
        s.view(
          "ログイン",
          `<h1>ログイン</h1><div class="grid"><form method="post" action="/mypage/login"><input name="login_email" placeholder="メールアドレス"><input type="password" name="login_pass" placeholder="パスワード"><button>ログイン</button></form><div><p>会員登録をせずに購入手続きをされたい方は、下記よりお進みください。</p><a href="/shopping/nonmember">ゲスト購入</a></div></div>`,
        ),
      "POST /mypage/login": () => s.shop.sent("sign-in", redirect("/shopping/login")),
    }),
  }),
};
