// EC-CUBE: a Tingle dialog after the add, then sign-in beside a guest purchase link.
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
    pick("#classcategory_id1", "白"),
    ".add-cart",
    ".tingle-modal a",
    "text=レジに進む",
    "text=ゲスト購入",
    see("[name='nonmember[addr01]']"),
  ],
  products: catalog(
    { 21: ["萬古焼 蚊遣り豚", 3300], 22: ["蚊遣り豚 ミニ", 2200] },
    { options: { classcategory_id1: ["白", "藍", "飴"] } },
  ),
  routes: storefront({
    name: "四日市 窯元やまろく",
    locale: "ja-JP",
    currency: "JPY",
    paths: {
      list: "/products/list",
      product: "/products/detail/:id",
      add: "/products/add_cart",
      checkout: "/shopping/nonmember",
    },
    head: stylesheet("tingle.js/dist/tingle.min.css") + script("tingle.js/dist/tingle.min.js"),
    card: (p, s) =>
      `<div class="ec-shelfGrid__item"><a href="${s.link(p)}"><p>${picture(p)}</p><p>${p.name}</p><p class="price02-default">${s.price(p.price)} 税込</p></a></div>`,
    buy: (p, s) =>
      `${s.addForm(p, `<div class="ec-select"><select id="classcategory_id1" name="classcategory_id1" required><option value="">選択してください</option>${optionTags(p.options.classcategory_id1)}</select></div><div class="ec-numberInput"><span>数量</span><input type="number" name="quantity" value="1" min="1"></div><button class="ec-blockBtn--action add-cart">カートに入れる</button>`)}<script>document.getElementById('buy').onsubmit = async (e) => { e.preventDefault(); const r = await (await fetch(e.target.action, { method: 'POST', body: new FormData(e.target) })).json(); document.getElementById('count').textContent = r.count; const m = new tingle.modal({ footer: true, closeLabel: '閉じる' }); m.setContent('<p>' + r.messages[0] + '</p><a href="/cart" class="ec-inlineBtn--action">カートへ進む</a>'); m.addFooterBtn('お買い物を続ける', 'tingle-btn tingle-btn--default', () => m.close()); m.open(); };</script>`,
    added: (s) => ({ done: true, count: s.shop.count, messages: ["カートに追加しました。"] }),
    cart: (s) =>
      `<p class="ec-progress">1 カートの商品 › 2 お客様情報 › 3 ご注文手続き › 4 完了</p>${s.lines()}<a class="ec-blockBtn--action" href="/cart/buystep/1">レジに進む</a> <a class="ec-blockBtn--cancel" href="/">お買い物を続ける</a>`,
    checkout: () =>
      `<h1>お客様情報の入力</h1><form method="post" action="/shopping/customer"><table>${inputs("table", { "nonmember[name01]": "お名前 必須", "nonmember[kana01]": "お名前(カナ)", "nonmember[postal_code]": "郵便番号", "nonmember[addr01]": "住所", "nonmember[phone_number]": "電話番号", "nonmember[email]": "メールアドレス" })}</table><button>次へ</button></form>`,
    routes: (s) => ({
      "GET /cart/buystep/1": () => redirect("/shopping/login"),
      "GET /shopping/login": () =>
        s.view(
          "ログイン",
          '<h1>ログイン</h1><div class="grid"><form method="post" action="/mypage/login"><p><input name="login_email" placeholder="メールアドレス"></p><p><input type="password" name="login_pass" placeholder="パスワード"></p><button>ログイン</button></form><div class="ec-guest"><p>会員登録をせずに購入手続きをされたい方は、下記よりお進みください。</p><a href="/shopping/nonmember">ゲスト購入</a></div></div>',
        ),
      "POST /mypage/login": () => s.shop.sent("sign-in", redirect("/shopping/login")),
      "POST /shopping/customer": () =>
        s.view(
          "ご注文手続き",
          `<form method="post" action="/shopping/nonmember">${s.lines()}<button>注文する</button></form>`,
        ),
    }),
  }),
};
