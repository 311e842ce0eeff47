// EC-CUBE-like: a dialog after adding, then a log-in page with a guest purchase link.
import { catalog, inputs, optionTags, pick, picture, redirect, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".ec-shelfGrid__item a",
    pick("#classcategory_id1", "中"),
    ".add-cart",
    "text=カートへ進む",
    "text=レジに進む",
    "text=ゲスト購入",
    see("[name=kana01]"),
  ],
  products: catalog(
    { 7: ["純銅おろし金", 6600], 8: ["薬味おろし 鶴", 2750] },
    { options: { classcategory_id1: ["小", "中"] } },
  ),
  routes: storefront({
    name: "燕おろし金本舗",
    locale: "ja-JP",
    currency: "JPY",
    paths: {
      list: "/products/list",
      product: "/products/detail/:id",
      add: "/products/add_cart",
      checkout: "/shopping/nonmember",
    },
    head: script("a11y-dialog/dist/a11y-dialog.min.js"),
    css: ".ec-modal{position:fixed;inset:0;background:#0005;display:grid;place-items:center}.ec-modal[aria-hidden]{display:none}.ec-modal-wrap{background:#fff;padding:40px}",
    header: (s) =>
      `<header class="ec-headerNaviRole"><a href="/">燕おろし金本舗</a><a href="/products/list">全ての商品</a><a class="ec-cartNavi" href="/cart">🛒<span class="ec-cartNavi__badge">${s.shop.count}</span> ${s.price(s.shop.total)}</a></header>`,
    card: (p, s) =>
      `<div class="ec-shelfGrid__item"><a href="${s.link(p)}">${picture(p)}<p>${p.name}</p></a><p class="price02-default">${s.price(p.price)} 税込</p></div>`,
    buy: (p, s) =>
      `${s.addForm(p, `<select id="classcategory_id1" name="classcategory_id1" required><option value="">選択してください</option>${optionTags(p.options.classcategory_id1)}</select><p>数量 <input name="quantity" type="number" value="1"></p><button class="ec-blockBtn--action add-cart">カートに入れる</button>`)}<div class="ec-modal" id="added" aria-hidden="true" aria-label="カート"><div class="ec-modal-wrap" role="document"><p>カートに追加しました。</p><span data-a11y-dialog-hide class="ec-inlineBtn--cancel">お買い物を続ける</span> <a href="/cart">カートへ進む</a></div></div><script>const dialog=new A11yDialog(added);buy.onsubmit=e=>{e.preventDefault();fetch(buy.action,{method:'POST',body:new FormData(buy)}).then(r=>r.ok&&dialog.show())}</script>`,
    added: () => ({ done: true }),
    cart: (s) =>
      `<p class="ec-progress">1 カートの商品 › 2 お客様情報 › 3 ご注文手続き › 4 完了</p>${s.lines()}<a class="ec-blockBtn--action" href="/cart/buystep/1">レジに進む</a>`,
    checkout: () =>
      `<h1>お客様情報の入力</h1><form method="post"><table>${inputs("table", { name01: "お名前", kana01: "お名前(カナ)", postal_code: "郵便番号", addr01: "住所", email: "メールアドレス" })}</table><button>注文する</button></form>`,
    routes: (s) => ({
      "GET /cart/buystep/1": () => redirect("/shopping/login"),
      "POST /shopping/login": () => s.shop.sent("sign-in", redirect("/shopping/login")),
      "GET /shopping/login": () =>
        s.view(
          "ログイン",
          `<h1>ログイン</h1><form method="post"><input name="login_email" placeholder="メールアドレス"><input type="password" placeholder="パスワード"><button>ログイン</button></form><div class="ec-guest"><p>会員登録をせずに購入手続きをされたい方は、下記よりお進みください。</p><a href="/shopping/nonmember">ゲスト購入</a></div>`,
        ),
    }),
  }),
};
