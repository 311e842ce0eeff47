// EC-CUBE: a class select, a Tingle notice, and a guest link beside the sign-in.
import {
  catalog,
  inputs,
  optionTags,
  pick,
  picture,
  redirect,
  script,
  see,
  storefront,
  stylesheet,
} from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".ec-shelfGrid__item a",
    pick("#classcategory_id1", "4号"),
    ".add-cart",
    "text=カートへ進む",
    "text=レジに進む",
    "text=ゲスト購入",
    see("[name='nonmember[kana]']"),
  ],
  products: catalog(
    { 31: ["純銅おろし金 両面", 8800], 32: ["薬味おろし 鶴", 3300] },
    { options: { classcategory_id1: ["4号", "5号"] } },
  ),
  routes: storefront({
    name: "燕おろし金店",
    locale: "ja-JP",
    currency: "JPY",
    paths: {
      list: "/products/list",
      product: "/products/detail/:id",
      add: "/products/add_cart",
      checkout: "/shopping/nonmember",
    },
    head: script("tingle.js/dist/tingle.min.js") + stylesheet("tingle.js/dist/tingle.min.css"),
    card: (p, s) =>
      `<div class="ec-shelfGrid__item"><a href="${s.link(p)}">${picture(p)}<p>${p.name}</p><p class="price02-default">${s.price(p.price)} 税込</p></a></div>`,
    buy: (p, s) =>
      `${s.addForm(p, `<div class="ec-select"><select id="classcategory_id1" name="classcategory_id1" required><option value="">選択してください</option>${optionTags(p.options.classcategory_id1)}</select></div><p>数量 <input type="number" name="quantity" value="1" min="1"></p><button class="ec-blockBtn--action add-cart">カートに入れる</button>`)}<script>buy.onsubmit=async e=>{e.preventDefault();const r=await fetch(buy.action,{method:'POST',body:new FormData(buy)});if(!r.ok)return;const m=new tingle.modal({footer:true,closeLabel:'閉じる'});m.setContent('カートに追加しました。');m.addFooterBtn('お買い物を続ける','tingle-btn tingle-btn--default',()=>m.close());m.addFooterBtn('カートへ進む','tingle-btn tingle-btn--primary',()=>location='/cart');m.open()}</script>`,
    added: () => ({ done: true }),
    cart: (s) =>
      `<div class="ec-cartRole">${s.lines()}<a class="ec-blockBtn--action" href="/shopping/login">レジに進む</a> <a href="/">お買い物を続ける</a></div>`,
    checkout: () =>
      `<h1>お客様情報の入力</h1><form onsubmit="return false"><table>${inputs("table", { "nonmember[name]": "お名前", "nonmember[kana]": "お名前(カナ)", "nonmember[postal_code]": "郵便番号", "nonmember[email]": "メールアドレス" })}</table><button>次へ</button></form>`,
    routes: (s) => ({
      "GET /shopping/login": () =>
        s.view(
          "ログイン",
          `<h1>ログイン</h1><div class="grid"><form method="post"><input name="login_email" placeholder="メールアドレス"><input type="password" name="login_pass" placeholder="パスワード"><button>ログイン</button></form><div class="ec-guest"><p>会員登録をせずに購入手続きをされたい方は、下記よりお進みください。</p><a href="/shopping/nonmember">ゲスト購入</a></div></div>`,
        ),
      "POST /shopping/login": () => s.shop.sent("sign-in", redirect("/shopping/login")),
    }),
  }),
};
