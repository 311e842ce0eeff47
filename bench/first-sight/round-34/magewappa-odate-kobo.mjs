import { APP, catalog, inputs, optionTags, pick, redirect, see, storefront } from "../kit/index.ts";

/** Two dependent selects, and a guest purchase link beside the sign-in form. */
export default {
  expected: "works",
  products: catalog(
    { 101: ["曲げわっぱ 小判弁当箱", 9900], 102: ["曲げわっぱ 丸二段", 13200] },
    { options: { size: ["小", "中"], finish: ["白木", "漆塗り"] } },
  ),
  solution: [
    "article a",
    pick("#class1", "中"),
    pick("#class2", "白木"),
    ".add-cart",
    ".ec-modal a",
    "text=レジに進む",
    "text=ゲスト購入",
    see("[name=name01]"),
  ],
  routes: storefront({
    name: "大館わっぱ工房",
    locale: "ja",
    currency: "JPY",
    paths: { list: "/products/list", product: "/products/detail/:id", checkout: "/shopping/nonmember" },
    head: APP,
    css: ".ec-modal{position:fixed;inset:0;background:#0005;display:grid;place-items:center}.ec-modal>div{background:#fff;padding:40px}",
    buy: (p, s) =>
      s.addForm(
        p,
        `<p><select id="class1" name="size" required><option value="">選択してください</option>${optionTags(p.options.size)}</select></p><p><select id="class2" name="finish" required><option value="">選択してください</option></select></p><p>数量 <input type="number" name="quantity" value="1" min="1"></p><button class="add-cart">カートに入れる</button>`,
      ),
    added: (s) => s.shop.cart,
    end: () =>
      `<div class="ec-modal" hidden><div><p>カートに追加しました。</p><button onclick="this.closest('.ec-modal').hidden=true">お買い物を続ける</button> <a href="/cart">カートへ進む</a></div></div>`,
    cart: (s) => `${s.lines()}<a href="/shopping/login">レジに進む</a>`,
    checkout: () =>
      `<h1>お客様情報の入力</h1><form method="post"><table>${inputs("table", { name01: "お名前", kana01: "お名前(カナ)", postal_code: "郵便番号", addr01: "住所", phone_number: "電話番号", email: "メールアドレス" })}</table><button>次へ</button></form>`,
    routes: (s) => ({
      "GET /shopping/login": () =>
        s.view(
          "ログイン",
          `<h1>ログイン</h1><form method="post"><input name="login_email" placeholder="メールアドレス"><input type="password" name="login_pass" placeholder="パスワード"><button>ログイン</button></form><p>会員登録をせずに購入手続きをされたい方は、下記よりお進みください。</p><a href="/shopping/nonmember">ゲスト購入</a>`,
        ),
      "POST /shopping/login": () => s.shop.sent("sign-in", redirect("/shopping/login")),
    }),
  }),
};
