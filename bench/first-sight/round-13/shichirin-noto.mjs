// A sign-in page with a guest link comes before the form.
import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    see(".summary"),
    (page) => page.waitForLoadState(),
    "#buy button",
    "text=レジに進む",
    "text=ゲスト購入",
    see("input[name*=postcode]"),
  ],
  products: catalog({ 1918: ["切り出し七輪", 12800], 1919: ["焼き網", 1600] }),
  routes: storefront({
    name: "能登七輪工房",
    locale: "ja-JP",
    currency: "JPY",
    paths: {
      list: "/products/list",
      product: "/products/detail/:id",
      add: "/products/add_cart",
      cart: "/cart",
      checkout: "/shopping/nonmember",
    },
    cart: (s) => `${s.lines()}<a class="ec-blockBtn--action" href="/shopping/login">レジに進む</a>`,
    routes: (s) => ({
      "GET /shopping/login": () =>
        s.view(
          "ログイン",
          `<h1>ログイン</h1><form method="post"><input name="login_email" placeholder="メールアドレス"><input type="password" name="login_pass"><button>ログイン</button></form><p>会員登録をせずに購入手続きをされたい方は、下記よりお進みください。</p><a href="/shopping/nonmember">ゲスト購入</a>`,
        ),
      "POST /shopping/login": () => s.shop.sent("sign-in", redirect("/shopping/login")),
    }),
  }),
};
