// EC-CUBE: two dependent selects, a modal after the add, and a guest button beside the sign-in.
import { catalog, inputs, optionTags, pick, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".ec-shelfGrid__item a",
    pick("#classcategory_id1", "真鍮"),
    pick("#classcategory_id2", "200g"),
    ".add-cart",
    ".ec-modal a",
    ".ec-blockBtn--action",
    "text=ゲスト購入",
    see("[name=kana]"),
  ],
  products: catalog(
    { 7: ["茶筒 平型", 13200], 9: ["茶筒 長型", 15400] },
    { options: { classcategory_id1: ["銅", "真鍮"], classcategory_id2: ["100g", "200g"] } },
  ),
  routes: storefront({
    name: "茶筒 こまち堂",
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
      `<div class="ec-shelfGrid__item"><a href="${s.link(p)}">${picture(p)}<p>${p.name}</p></a><p class="price02-default">${s.price(p.price)} 税込</p></div>`,
    buy: (p, s) =>
      `${s.addForm(p, `<p><select id="classcategory_id1" name="classcategory_id1" required><option value="">選択してください</option>${optionTags(p.options.classcategory_id1)}</select><p><select id="classcategory_id2" name="classcategory_id2" required><option value="">選択してください</option></select><p>数量 <input type="number" name="quantity" value="1"><p><button class="add-cart">カートに入れる</button>`)}<div class="ec-modal" id="done" hidden><div class="ec-modal-wrap"><p>カートに追加しました。</p><span onclick="done.hidden=true">お買い物を続ける</span> <a href="/cart">カートへ進む</a></div></div><script>classcategory_id1.onchange=e=>{classcategory_id2.length=1;if(e.target.value)classcategory_id2.insertAdjacentHTML('beforeend','${optionTags(p.options.classcategory_id2)}')};buy.onsubmit=async e=>{e.preventDefault();done.hidden=!(await fetch(buy.action,{method:'POST',body:new FormData(buy)})).ok}</script>`,
    added: () => ({ done: true }),
    cart: (s) =>
      `<p class="ec-progress">1 カートの商品 › 2 お客様情報 › 3 ご注文手続き › 4 完了</p>${s.lines()}<a class="ec-blockBtn--action" href="/cart/buystep/1_1">レジに進む</a> <a href="/">お買い物を続ける</a>`,
    checkout: () =>
      `<h1>お客様情報の入力</h1><form onsubmit="return false"><table>${inputs("table", { name: "お名前 必須", kana: "お名前(カナ) 必須", postal_code: "〒", phone_number: "電話番号", email: "メールアドレス" })}</table><button>次へ</button></form>`,
    routes: (s) => ({
      "GET /cart/buystep/1_1": () => redirect("/shopping/login"),
      "GET /shopping/login": () =>
        s.view(
          "ログイン",
          `<h1>ログイン</h1><div class="grid"><form method="post"><input name="login_email" placeholder="メールアドレス"><input type="password" name="login_pass" placeholder="パスワード"><button>ログイン</button></form><div class="ec-guest"><p>会員登録をせずに購入手続きをされたい方は、下記よりお進みください。</p><a href="/shopping/nonmember">ゲスト購入</a></div></div>`,
        ),
      "POST /shopping/login": () => s.shop.sent("sign-in", redirect("/shopping/login")),
    }),
  }),
};
