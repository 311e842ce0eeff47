import { APP, catalog, inputs, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({ 1: ["鰹節削り器 匠", 9900], 2: ["鰹節削り器 小型", 6600], 3: ["本枯節 一本", 2800] }),
  solution: ["article a", ".add-cart", ".ec-modal a", "text=レジに進む", "text=ゲスト購入", see("[name=name01]")],
  routes: storefront({
    name: "三条かんな本舗",
    locale: "ja-JP",
    currency: "JPY",
    head: APP,
    paths: { list: "/products/list", product: "/products/detail/:id", checkout: "/shopping/nonmember" },
    css: ".ec-modal{position:fixed;inset:0;background:#0005;display:grid;place-items:center}.ec-modal>div{background:#fff;padding:40px}",
    buy: (p, s) =>
      `${s.addForm(p, `<label>数量 <input type="number" name="quantity" value="1" min="1"></label><p><button class="add-cart">カートに入れる</button></p>`)}<div class="ec-modal" hidden><div><p>カートに追加しました。</p><span onclick="this.closest('.ec-modal').hidden=true">お買い物を続ける</span> <a href="/cart">カートへ進む</a></div></div>`,
    added: () => ({ done: true }),
    cart: (s) =>
      `<p>1 カートの商品 › 2 お客様情報 › 3 ご注文手続き › 4 完了</p>${s.lines()}<a href="/shopping/login">レジに進む</a>`,
    checkout: () =>
      `<h1>お客様情報の入力</h1><form method="post"><table>${inputs("table", { name01: "お名前（姓）", name02: "お名前（名）", kana01: "フリガナ", postal_code: "郵便番号", addr01: "住所", email: "メールアドレス" })}</table><button>次へ</button></form>`,
    routes: (s) => ({
      "GET /shopping/login": () =>
        s.view(
          "ログイン",
          `<h1>ログイン</h1><div class="grid"><form method="post"><input name="login_email" placeholder="メールアドレス"><input type="password" name="login_pass" placeholder="パスワード"><button>ログイン</button></form><div><p>会員登録をせずに購入手続きをされたい方は、下記よりお進みください。</p><a href="/shopping/nonmember">ゲスト購入</a></div></div>`,
        ),
      "POST /shopping/login": () => s.shop.sent("sign-in", redirect("/shopping/login")),
    }),
  }),
};
