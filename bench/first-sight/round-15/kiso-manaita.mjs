// An EC-CUBE-like shop with a Micromodal notice and a guest route beside the sign-in.
import { catalog, inputs, optionTags, pick, picture, redirect, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".ec-shelfGrid__item a",
    (tab) => tab.waitForLoadState(),
    pick("#classcategory_id1", "中"),
    ".add-cart",
    "text=カートへ進む",
    "text=レジに進む",
    "text=ゲスト購入",
    see("[name='nonmember[postal_code]']"),
  ],
  products: catalog(
    { 7: ["木曽ひのき まな板", 5500], 8: ["いちょう 丸まな板", 7700] },
    { options: { classcategory_id1: ["小", "中", "大"] } },
  ),
  routes: storefront({
    name: "木曽まな板店",
    locale: "ja-JP",
    currency: "JPY",
    paths: {
      list: "/products/list",
      product: "/products/detail/:id",
      add: "/products/add_cart",
      checkout: "/shopping/nonmember",
    },
    head: script("micromodal/dist/micromodal.min.js"),
    css: ".ec-modal{display:none;position:fixed;inset:0;background:#0005}.ec-modal.is-open{display:flex}.ec-modal-wrap{margin:auto;background:#fff;padding:40px}",
    card: (p, s) =>
      `<div class="ec-shelfGrid__item"><a href="${s.link(p)}">${picture(p)}<p>${p.name}</p><p class="price02-default">${s.price(p.price)} 税込</p></a></div>`,
    buy: (p, s) =>
      `${s.addForm(p, `<div class="ec-select"><select id="classcategory_id1" name="classcategory_id1" required><option value="">選択してください</option>${optionTags(p.options.classcategory_id1)}</select></div><p>数量 <input type="number" name="quantity" value="1" min="1"></p><button class="ec-blockBtn--action add-cart">カートに入れる</button>`)}<div class="ec-modal" id="ec-modal" aria-hidden="true"><div class="ec-modal-wrap" role="dialog"><p>カートに追加しました。</p><span class="ec-inlineBtn--cancel" data-micromodal-close>お買い物を続ける</span> <a class="ec-inlineBtn--action" href="/cart">カートへ進む</a></div></div><script>document.forms.buy.addEventListener('submit',function(e){e.preventDefault();fetch(this.action,{method:'POST',body:new FormData(this)}).then(r=>{if(r.ok)MicroModal.show('ec-modal')})})</script>`,
    added: () => ({ done: true }),
    cart: (s) =>
      `<div class="ec-cartRole">${s.lines()}<a class="ec-blockBtn--action" href="/shopping/login">レジに進む</a> <a href="/">お買い物を続ける</a></div>`,
    checkout: () =>
      `<h1>お客様情報の入力</h1><form onsubmit="return false"><table>${inputs("table", { "nonmember[name][name01]": "お名前", "nonmember[kana][kana01]": "お名前(カナ)", "nonmember[postal_code]": "郵便番号", "nonmember[address][addr01]": "住所", "nonmember[email][first]": "メールアドレス" })}</table><button>次へ</button></form>`,
    routes: (s) => ({
      "GET /shopping/login": () =>
        s.view(
          "ログイン",
          `<h1>ログイン</h1><form method="post"><input name="login_email" placeholder="メールアドレス"><input name="login_pass" type="password" placeholder="パスワード"><button>ログイン</button></form><div class="ec-guest"><p>会員登録をせずに購入手続きをされたい方は、下記よりお進みください。</p><a href="/shopping/nonmember">ゲスト購入</a></div>`,
        ),
      "POST /shopping/login": () => s.shop.sent("sign-in", redirect("/shopping/login")),
    }),
  }),
};
