import { APP, catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({ 11: ["鰹節削り器 ブナ", 8800], 12: ["本枯節 雄節", 2600], 13: ["木槌", 990] }),
  solution: [
    "main article a",
    (tab) => tab.waitForLoadState(),
    "#buy button",
    "#ec-modal a",
    "text=レジに進む",
    "text=ゲスト購入",
    see("#f-street"),
  ],
  routes: storefront({
    name: "枕崎削り器店",
    locale: "ja",
    currency: "JPY",
    head: APP,
    paths: { list: "/products/list", product: "/products/detail/:id", checkout: "/shopping/nonmember" },
    css: "#ec-modal[aria-hidden=true]{display:none}#ec-modal{position:fixed;inset:0;background:#0005;display:grid;place-items:center}#ec-modal>div{background:#fff;padding:40px}",
    added: (s) => s.shop.cart,
    end: () =>
      `<div id="ec-modal" aria-hidden="true" aria-label="カート"><div role="document"><p>カートに追加しました。</p><button data-a11y-dialog-hide>お買い物を続ける</button> <a href="/cart">カートへ進む</a></div></div>`,
    cart: (s) =>
      `<p>1 カートの商品 → 2 お客様情報 → 3 ご注文手続き → 4 ご注文内容確認 → 5 完了</p>${s.lines()}<a href="/shopping/login">レジに進む</a>`,
    routes: (s) => ({
      "GET /shopping/login": () =>
        s.view(
          "ログイン",
          `<h1>ログイン</h1><div class="grid"><form method="post"><input name="login_email" placeholder="メールアドレス"><input type="password" placeholder="パスワード"><button>ログイン</button></form><div><p>会員登録をせずに購入手続きをされたい方は、下記よりお進みください。</p><a href="/shopping/nonmember">ゲスト購入</a></div></div>`,
        ),
      "POST /shopping/login": () => s.shop.sent("sign-in", redirect("/shopping/login")),
    }),
  }),
};
