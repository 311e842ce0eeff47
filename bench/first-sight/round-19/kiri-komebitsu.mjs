// EC-CUBE 4: the second class is filled in by the first, and a guest buys from the sign-in page.
import { catalog, inputs, optionTags, pick, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".ec-shelfGrid__item a",
    pick("#cat1", "5kg用"),
    pick("#cat2", "焼桐"),
    ".add-cart",
    "text=カートへ進む",
    "text=レジに進む",
    "text=ゲスト購入",
    see("[name='nonmember[kana]']"),
  ],
  products: catalog(
    { 21: ["桐の米びつ 一合枡付き", 12100], 24: ["桐の米びつ スリム", 9900] },
    { options: { classcategory_id1: ["5kg用", "10kg用"], classcategory_id2: ["無垢", "焼桐"] } },
  ),
  routes: storefront({
    name: "加茂桐工房",
    locale: "ja-JP",
    currency: "JPY",
    paths: {
      list: "/products/list",
      product: "/products/detail/:id",
      add: "/products/add_cart",
      checkout: "/shopping/nonmember",
    },
    css: ".ec-modal{position:fixed;inset:0;background:#0005;display:grid;place-items:center}.ec-modal-wrap{background:#fff;padding:40px}",
    card: (p, s) =>
      `<div class="ec-shelfGrid__item"><a href="${s.link(p)}">${picture(p)}<p>${p.name}</p></a>${s.price(p.price)} 税込</div>`,
    added: () => ({ done: true }),
    buy: (p, s) =>
      `${s.addForm(p, `<p><select id="cat1" name="classcategory_id1" required><option value="">選択してください</option>${optionTags(p.options.classcategory_id1)}</select></p><p><select id="cat2" name="classcategory_id2" required><option value="">選択してください</option></select></p><p>数量 <input type="number" name="quantity" value="1"></p><button class="ec-blockBtn--action add-cart">カートに入れる</button>`)}<div class="ec-modal" id="kakunin" hidden><div class="ec-modal-wrap"><p>カートに追加しました。</p><span class="ec-inlineBtn--cancel" onclick="kakunin.hidden=true">お買い物を続ける</span> <a href="/cart">カートへ進む</a></div></div><script>cat1.onchange=()=>{cat2.length=1;if(cat1.value)for(const v of ['無垢','焼桐'])cat2.add(new Option(v))};buy.onsubmit=async e=>{e.preventDefault();kakunin.hidden=!(await fetch(buy.action,{method:'POST',body:new URLSearchParams(new FormData(buy))})).ok}</script>`,
    cart: (s) =>
      `<p class="ec-progress">1 カートの商品 › 2 お客様情報 › 3 ご注文手続き › 4 完了</p>${s.lines()}<a class="ec-blockBtn--action" href="/cart/buystep/1">レジに進む</a>`,
    checkout: () =>
      `<h1>お客様情報の入力</h1><form method="post"><table>${inputs("table", { "nonmember[name]": "お名前", "nonmember[kana]": "お名前(カナ)", "nonmember[postal_code]": "郵便番号", "nonmember[email]": "メールアドレス" })}</table><button>注文する</button></form>`,
    routes: (s) => ({
      "GET /cart/buystep/1": () => redirect("/shopping/login"),
      "GET /shopping/login": () =>
        s.view(
          "ログイン",
          `<h1>ログイン</h1><form method="post"><input name="login_email" placeholder="メールアドレス"><input type="password" name="login_pass" placeholder="パスワード"><button>ログイン</button></form><div class="ec-guest"><p>会員登録をせずに購入手続きをされたい方は、下記よりお進みください。</p><a href="/shopping/nonmember">ゲスト購入</a></div>`,
        ),
      "POST /shopping/login": () => s.shop.sent("sign-in", redirect("/shopping/login")),
    }),
  }),
};
