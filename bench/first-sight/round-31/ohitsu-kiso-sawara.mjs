import { APP, catalog, optionTags, pick, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { 21: ["木曽さわらのおひつ", 13200], 22: ["寿司桶", 8800] },
    { options: { size: ["三合", "五合"] } },
  ),
  solution: [
    "article a",
    pick("[name=size]", "五合"),
    ".add-cart",
    "#added a",
    "a:has-text('レジに進む')",
    "a:has-text('ゲスト購入')",
    see("[name=street]"),
  ],
  routes: storefront({
    name: "木曽桶店",
    locale: "ja-JP",
    currency: "JPY",
    paths: {
      list: "/products/list",
      product: "/products/detail/:id",
      add: "/products/add_cart",
      checkout: "/shopping/nonmember",
    },
    head: APP,
    css: ".modal{display:none}.modal.is-open{display:block}.modal__overlay{position:fixed;inset:0;background:#0005;display:grid;place-items:center}.modal__box{background:#fff;padding:40px}",
    buy: (product, site) =>
      site.addForm(
        product,
        `<p><select name="size" required><option value="">選択してください</option>${optionTags(product.options.size)}</select></p><p>数量 <input type="number" name="quantity" min="1" value="1"></p><button class="add-cart">カートに入れる</button> <button type="button">お気に入りに追加</button>`,
      ),
    added: (site) => ({ done: true, count: site.shop.count }),
    end: () =>
      `<div class="modal" id="added" aria-hidden="true"><div class="modal__overlay" tabindex="-1"><div class="modal__box" role="dialog" aria-modal="true"><p>カートに追加しました。</p><button data-micromodal-close>お買い物を続ける</button> <a href="/cart">カートへ進む</a></div></div></div>`,
    cart: (site) =>
      `<p>1 カートの商品 › 2 お客様情報 › 3 ご注文手続き › 4 確認 › 5 完了</p>${site.lines()}<a href="/shopping/login">レジに進む</a> <a href="/">お買い物を続ける</a>`,
    checkout: (site) =>
      `<h1>お客様情報の入力</h1><form method="post"><table>${site.fields("table")}</table><button>次へ</button></form>`,
    routes: (site) => ({
      "GET /shopping/login": () =>
        site.view(
          "ログイン",
          `<h1>ログイン</h1><form method="post"><input name="login_email" placeholder="メールアドレス"> <input type="password" name="login_pass" placeholder="パスワード"> <button>ログイン</button></form><p>会員登録をせずに購入手続きをされたい方は、下記よりお進みください。</p><a href="/shopping/nonmember">ゲスト購入</a>`,
        ),
      "POST /shopping/login": () => site.shop.sent("sign-in", redirect("/shopping/login")),
    }),
  }),
};
