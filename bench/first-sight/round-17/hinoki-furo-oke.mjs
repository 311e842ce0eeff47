// EC-CUBE: a Micromodal after the add, and a sign-in page with a guest purchase.
import { catalog, inputs, optionTags, pick, picture, redirect, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".ec-shelfGrid__item a",
    pick("#classcategory_id1", "銅タガ"),
    ".add-cart",
    "text=カートへ進む",
    "text=レジに進む",
    "text=ゲスト購入",
    see("[name=kana01]"),
  ],
  products: catalog(
    { 7: ["木曽ひのき 湯桶", 6600], 9: ["ひのき 手桶", 7700] },
    { options: { classcategory_id1: ["銅タガ", "ステンレスタガ"] } },
  ),
  routes: storefront({
    name: "桶屋 上松",
    locale: "ja-JP",
    currency: "JPY",
    paths: {
      list: "/products/list",
      product: "/products/detail/:id",
      add: "/products/add_cart",
      checkout: "/shopping/nonmember",
    },
    head: script("micromodal/dist/micromodal.min.js"),
    css: ".ec-modal{display:none}.ec-modal.is-open{display:grid;place-items:center;position:fixed;inset:0;background:#0005}.ec-modal-wrap{padding:40px;background:#fff}",
    card: (p, s) =>
      `<div class="ec-shelfGrid__item"><a href="${s.link(p)}">${picture(p)}<p>${p.name}</p><p class="price02-default">${s.price(p.price)}（税込）</p></a></div>`,
    buy: (p, s) =>
      `${s.addForm(p, `<p><select id="classcategory_id1" name="classcategory_id1" required><option value="">選択してください</option>${optionTags(p.options.classcategory_id1)}</select></p><p>数量 <input type="number" name="quantity" value="1" min="1"></p><button class="ec-blockBtn--action add-cart">カートに入れる</button>`)}<div id="added" class="ec-modal" aria-hidden="true"><div class="ec-modal-wrap" role="dialog" aria-modal="true"><p>カートに追加しました。</p><button data-micromodal-close>お買い物を続ける</button> <a href="/cart">カートへ進む</a></div></div><script>buy.onsubmit=e=>{e.preventDefault();fetch(buy.action,{method:'POST',body:new FormData(buy)}).then(r=>r.ok&&MicroModal.show('added'))}</script>`,
    added: () => ({ done: true }),
    cart: (s) =>
      `<p class="ec-progress">1 カートの商品 › 2 お客様情報 › 3 ご注文手続き › 4 完了</p>${s.lines()}<a class="ec-blockBtn--action" href="/cart/buystep/1">レジに進む</a> <a href="/">お買い物を続ける</a>`,
    checkout: () =>
      `<h1>お客様情報の入力</h1><form method="post"><table>${inputs("table", { name01: "お名前", kana01: "お名前(カナ)", postal_code: "郵便番号", addr01: "住所", email: "メールアドレス" })}</table><button>注文する</button></form>`,
    routes: (s) => ({
      "GET /cart/buystep/1": () => redirect("/shopping/login"),
      "GET /shopping/login": () =>
        s.view(
          "ログイン",
          `<h1>ログイン</h1><form method="post"><input name="login_email" placeholder="メールアドレス"><input type="password" placeholder="パスワード"><button>ログイン</button></form><div class="ec-guest"><p>会員登録をせずに購入手続きをされたい方は、下記よりお進みください。</p><a href="/shopping/nonmember">ゲスト購入</a></div>`,
        ),
      "POST /shopping/login": () => s.shop.sent("sign-in", redirect("/shopping/login")),
    }),
  }),
};
