import { APP, catalog, optionTags, pick, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { 101: ["久留米織 わた入れはんてん", 13200], 102: ["袖なしポンチョ", 8800] },
    { options: { color: ["藍", "えんじ"], size: ["M", "L"] } },
  ),
  solution: [
    "h3",
    pick("[name=color]", "藍"),
    pick("[name=size]", "L"),
    "#buy button",
    "text=カートへ進む",
    "text=レジに進む",
    "text=ゲスト購入",
    see("[name=street]"),
  ],
  routes: storefront({
    name: "はんてん工房 筑後",
    locale: "ja-JP",
    currency: "JPY",
    head: APP,
    paths: { list: "/products/list", product: "/products/detail/:id", checkout: "/shopping/nonmember" },
    css: "#added{display:none}#added.is-open{display:grid;place-items:center;position:fixed;inset:0;background:#0006}#added [role=dialog]{background:#fff;padding:40px}",
    buy: (product, site) =>
      site.addForm(
        product,
        `<p><select name="color" required><option value="">選択してください</option>${optionTags(product.options.color)}</select></p><p><select name="size" required><option value="">選択してください</option></select></p><p>数量 <input type="number" name="quantity" value="1" min="1"></p><button>カートに入れる</button>`,
      ),
    added: (site) => site.shop.cart,
    end: () =>
      `<div id="added" aria-hidden="true"><div role="dialog" aria-modal="true"><p>カートに追加しました。</p><button data-micromodal-close>お買い物を続ける</button> <a href="/cart">カートへ進む</a></div></div>`,
    cart: (site) =>
      `<p>1 カートの商品 › 2 お客様情報 › 3 ご注文手続き › 4 完了</p>${site.lines()}<a href="/shopping/login">レジに進む</a>`,
    routes: (site) => ({
      "GET /shopping/login": () =>
        site.view(
          "ログイン",
          `<h1>ログイン</h1><div class="grid"><form method="post"><p><input name="login_email" placeholder="メールアドレス"></p><p><input type="password" name="login_pass" placeholder="パスワード"></p><button>ログイン</button></form><div><p>会員登録をせずに購入される方はこちら</p><a href="/shopping/nonmember">ゲスト購入</a></div></div>`,
        ),
      "POST /shopping/login": () => site.shop.sent("sign-in", redirect("/shopping/login")),
    }),
  }),
};
