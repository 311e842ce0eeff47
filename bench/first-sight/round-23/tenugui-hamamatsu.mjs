// EC-CUBE: a modal after the add, then a sign-in page with a guest link.
import { catalog, inputs, picture, redirect, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".ec-shelfGrid__item a",
    ".add-cart",
    "text=カートへ進む",
    "text=レジに進む",
    "text=ゲスト購入",
    see("[name='nonmember[kana]']"),
  ],
  products: catalog({ 31: ["注染手ぬぐい 青海波", 1320], 32: ["注染手ぬぐい 金魚", 1540] }),
  routes: storefront({
    name: "浜松注染 そめや",
    locale: "ja-JP",
    currency: "JPY",
    paths: { list: "/products/list", product: "/products/detail/:id", checkout: "/shopping/nonmember" },
    head: script("jquery/dist/jquery.min.js"),
    css: ".ec-modal{display:none;position:fixed;inset:0;background:#0005}.ec-modal-wrap{background:#fff;width:420px;margin:220px auto;padding:32px}",
    card: (p, s) =>
      `<div class="ec-shelfGrid__item"><a href="${s.link(p)}">${picture(p)}<p>${p.name}</p><p class="price02-default">${p.price.toLocaleString("ja")}円（税込）</p></a></div>`,
    buy: (p) =>
      `<form id="form1" action="/products/add_cart/${p.id}" method="post"><div class="ec-numberInput"><span>数量</span> <input type="number" name="quantity" value="1" min="1"></div><p><button class="ec-blockBtn--action add-cart">カートに入れる</button></p></form><div class="ec-modal"><div class="ec-modal-wrap"><p>カートに追加しました。</p><span class="ec-inlineBtn--cancel" onclick="$('.ec-modal').hide()">お買い物を続ける</span> <a class="ec-inlineBtn--action" href="/cart">カートへ進む</a></div></div><script>$('#form1').on('submit',function(e){e.preventDefault();$.post(this.action,$(this).serialize(),function(r){if(r.done)$('.ec-modal').show()})})</script>`,
    cart: (s) =>
      `<p class="ec-progress">1 カートの商品 › 2 お客様情報 › 3 ご注文手続き › 4 完了</p>${s.lines()}<a class="ec-blockBtn--action" href="/cart/buystep/1_1">レジに進む</a>`,
    checkout: () =>
      `<h1>お客様情報の入力</h1><form method="post"><table>${inputs("table", { "nonmember[name]": "お名前 必須", "nonmember[kana]": "お名前(カナ) 必須", "nonmember[postal_code]": "郵便番号 必須", "nonmember[email]": "メールアドレス 必須" })}</table><button>次へ</button></form>`,
    routes: (s) => ({
      "POST /products/add_cart/:id": ({ data }) => ({ done: s.shop.add(data.id, {}, data.quantity) }),
      "GET /cart/buystep/1_1": () => redirect("/shopping/login"),
      "GET /shopping/login": () =>
        s.view(
          "ログイン",
          `<h1>ログイン</h1><form method="post"><input name="login_email" placeholder="メールアドレス"> <input type="password" name="login_pass" placeholder="パスワード"> <button>ログイン</button></form><div class="ec-guest"><p>会員登録をせずに購入手続きをされたい方は、下記よりお進みください。</p><a href="/shopping/nonmember">ゲスト購入</a></div>`,
        ),
      "POST /shopping/login": () => s.shop.sent("sign-in", redirect("/shopping/login")),
    }),
  }),
};
