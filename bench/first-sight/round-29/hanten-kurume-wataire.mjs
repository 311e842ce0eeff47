import { APP, catalog, optionTags, pick, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { 31: ["久留米織 綿入れはんてん", 9900], 32: ["袖なしはんてん", 7700], 35: ["こどもはんてん", 6600] },
    { options: { classcategory_id1: ["藍", "えんじ"], classcategory_id2: ["M", "L"] } },
  ),
  solution: [
    "article a",
    pick("[name=classcategory_id1]", "藍"),
    pick("[name=classcategory_id2]", "L"),
    ".add-cart",
    "text=カートへ進む",
    "text=レジに進む",
    "text=ゲスト購入",
    see("[name=street]"),
  ],
  routes: storefront({
    name: "わた入れ工房 筑後屋",
    locale: "ja-JP",
    currency: "JPY",
    head: APP,
    paths: { list: "/products/list", product: "/products/detail/:id", checkout: "/shopping/nonmember" },
    css: ".ec-modal{display:none}.ec-modal.is-open{position:fixed;inset:0;background:#0005;display:grid;place-items:center}.ec-modal-wrap{background:#fff;padding:40px}",
    buy: (product, site) =>
      site.addForm(
        product,
        `<p><select name="classcategory_id1" required><option value="">選択してください</option>${optionTags(product.options.classcategory_id1)}</select></p><p><select name="classcategory_id2" required><option value="">選択してください</option></select></p><p>数量 <input type="number" name="quantity" value="1"></p><button class="add-cart">カートに入れる</button>`,
      ),
    added: (site) => ({ done: true, count: site.shop.count }),
    end: () =>
      `<div class="ec-modal" id="added" aria-hidden="true"><div class="ec-modal-wrap" role="dialog" aria-modal="true"><p>カートに追加しました。</p><button data-micromodal-close>お買い物を続ける</button> <a href="/cart">カートへ進む</a></div></div>`,
    cart: (site) => `${site.lines()}<a href="/shopping/login">レジに進む</a>　<a href="/">お買い物を続ける</a>`,
    checkout: (site) =>
      `<h1>お客様情報の入力</h1><form method="post"><table>${site.fields("table")}</table><button>次へ</button></form>`,
    routes: (site) => ({
      "GET /shopping/login": () =>
        site.view(
          "ログイン",
          `<h1>ログイン</h1><div class="grid"><form method="post"><p><input name="login_email" placeholder="メールアドレス"></p><p><input type="password" name="login_pass" placeholder="パスワード"></p><button>ログイン</button></form><div><p>会員登録をせずに購入手続きをされたい方は、下記よりお進みください。</p><a href="/shopping/nonmember">ゲスト購入</a></div></div>`,
        ),
      "POST /shopping/login": () => site.shop.sent("sign-in", redirect("/shopping/login")),
    }),
  }),
};
