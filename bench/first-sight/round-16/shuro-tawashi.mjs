// An EC-CUBE-like theme with an a11y-dialog confirmation and a guest button on the sign-in page.
import { catalog, inputs, optionTags, pick, picture, redirect, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".ec-shelfGrid__item a",
    pick("#classcategory_id1", "小"),
    ".add-cart",
    ".ec-inlineBtn--action",
    ".ec-blockBtn--action",
    "text=ゲスト購入",
    see("[name=kana01]"),
  ],
  products: catalog(
    { 21: ["棕櫚たわし やわらか", 880], 24: ["柄付き棕櫚たわし", 1540] },
    { options: { classcategory_id1: ["小", "大"] } },
  ),
  routes: storefront({
    name: "紀州棕櫚工房",
    locale: "ja-JP",
    currency: "JPY",
    paths: {
      list: "/products/list",
      product: "/products/detail/:id",
      add: "/products/add_cart",
      checkout: "/shopping/nonmember",
    },
    head: script("a11y-dialog/dist/a11y-dialog.min.js"),
    css: ".ec-modal{position:fixed;inset:0;background:#0005;display:grid;place-items:center}.ec-modal[aria-hidden=true]{display:none}.ec-modal-wrap{background:#fff;padding:40px}",
    card: (p, s) =>
      `<div class="ec-shelfGrid__item"><a href="${s.link(p)}">${picture(p)}<p>${p.name}</p><p class="price02-default">${s.price(p.price)} 税込</p></a></div>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<div class="ec-select"><select id="classcategory_id1" name="classcategory_id1" required><option value="">選択してください</option>${optionTags(p.options.classcategory_id1)}</select></div><p class="ec-numberInput">数量 <input type="number" name="quantity" value="1" min="1"></p><button class="add-cart">カートに入れる</button>`,
      ),
    added: () => ({ done: true, messages: ["カートに追加しました。"] }),
    end: () =>
      `<div class="ec-modal" aria-hidden="true" aria-labelledby="ec-modal-header"><div class="ec-modal-wrap" role="document"><p id="ec-modal-header"></p><button data-a11y-dialog-hide>お買い物を続ける</button> <a class="ec-inlineBtn--action" href="/cart">カートへ進む</a></div></div><script>const modal=new A11yDialog(document.querySelector('.ec-modal'));document.forms.buy?.addEventListener('submit',async e=>{e.preventDefault();const r=await(await fetch(e.target.action,{method:'POST',body:new FormData(e.target)})).json();document.getElementById('ec-modal-header').textContent=r.messages[0];modal.show()})</script>`,
    cart: (s) =>
      `<div class="ec-cartRole">${s.lines()}<a class="ec-blockBtn--action" href="/shopping/login">レジに進む</a> <a href="/">お買い物を続ける</a></div>`,
    checkout: () =>
      `<h1>お客様情報の入力</h1><form onsubmit="return false"><table>${inputs("table", { name01: "お名前", kana01: "お名前(カナ)", postal_code: "郵便番号", addr01: "住所", email: "メールアドレス" })}</table><button>次へ</button></form>`,
    routes: (s) => ({
      "GET /shopping/login": () =>
        s.view(
          "ログイン",
          '<div class="grid"><form method="post"><p><input name="login_email" placeholder="メールアドレス"></p><p><input type="password" name="login_pass" placeholder="パスワード"></p><button>ログイン</button></form><div class="ec-guest"><p>会員登録をせずに購入手続きをされたい方は、下記よりお進みください。</p><a href="/shopping/nonmember">ゲスト購入</a></div></div>',
        ),
      "POST /shopping/login": () => s.shop.sent("sign-in", redirect("/shopping/login")),
    }),
  }),
};
