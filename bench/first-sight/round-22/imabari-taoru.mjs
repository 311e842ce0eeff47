// An EC-CUBE-like shop: two dependent selects, an a11y-dialog, and guest purchase from the login page.
import { catalog, inputs, optionTags, pick, picture, redirect, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".ec-shelfGrid__item a",
    pick("#class1", "生成り"),
    pick("#class2", "バス"),
    ".add-cart",
    "text=カートへ進む",
    "text=レジに進む",
    "text=ゲスト購入",
    see("[name=kana01]"),
  ],
  products: catalog(
    { 7: ["雲ごこちタオル", 3300], 9: ["ワッフル織りタオル", 2420] },
    { options: { classcategory_id1: ["生成り", "藍"], classcategory_id2: ["フェイス", "バス"] } },
  ),
  routes: storefront({
    name: "今治タオル しまなみ堂",
    locale: "ja-JP",
    currency: "JPY",
    paths: {
      list: "/products/list",
      product: "/products/detail/:id",
      add: "/products/add_cart",
      checkout: "/shopping/nonmember",
    },
    head: script("a11y-dialog/dist/a11y-dialog.min.js"),
    css: ".ec-modal{position:fixed;inset:0;background:#0005;display:grid;place-items:center}.ec-modal[aria-hidden=true]{display:none}.ec-modal-wrap{background:#fff;padding:40px}.ec-blockBtn{display:inline-block;background:#de5d50;color:#fff;padding:14px 50px}",
    card: (p, s) =>
      `<div class="ec-shelfGrid__item"><a href="${s.link(p)}">${picture(p)}<p>${p.name}</p><p class="price02-default">${s.price(p.price)} 税込</p></a></div>`,
    buy: (p, s) =>
      `${s.addForm(p, `<p><select id="class1" name="classcategory_id1" required><option value="">選択してください</option>${optionTags(p.options.classcategory_id1)}</select></p><p><select id="class2" name="classcategory_id2" required><option value="">選択してください</option></select></p><p>数量 <input type="number" name="quantity" value="1" min="1"></p><button class="ec-blockBtn add-cart">カートに入れる</button>`)}<div class="ec-modal" aria-hidden="true" aria-label="カート"><div class="ec-modal-wrap" role="document"><p>カートに追加しました。</p><button data-a11y-dialog-hide>お買い物を続ける</button> <a href="/cart">カートへ進む</a></div></div><script>const done=new A11yDialog(document.querySelector(".ec-modal"));class1.onchange=()=>{class2.length=1;if(class1.value)class2.insertAdjacentHTML("beforeend",'${optionTags(p.options.classcategory_id2)}')};buy.onsubmit=async e=>{e.preventDefault();const r=await fetch(buy.action,{method:"POST",body:new FormData(buy)});if(r.ok)done.show()}</script>`,
    added: () => ({ done: true }),
    cart: (s) =>
      `<p class="ec-progress">カートの商品 → お客様情報 → ご注文手続き → 完了</p>${s.lines()}<a class="ec-blockBtn" href="/cart/buystep/1">レジに進む</a>`,
    checkout: () =>
      `<h1>お客様情報の入力</h1><form method="post"><table>${inputs("table", { name01: "お名前", kana01: "お名前(カナ)", postal_code: "郵便番号", addr01: "住所", phone_number: "電話番号" })}</table><button>注文する</button></form>`,
    routes: (s) => ({
      "GET /cart/buystep/1": () => redirect("/shopping/login"),
      "GET /shopping/login": () =>
        s.view(
          "ログイン",
          `<h1>ログイン</h1><div class="grid"><form method="post"><input name="login_email" placeholder="メールアドレス"><input type="password" name="login_pass" placeholder="パスワード"><button>ログイン</button></form><div class="ec-guest"><p>会員登録をせずに購入手続きをされたい方は、下記よりお進みください。</p><a class="ec-blockBtn" href="/shopping/nonmember">ゲスト購入</a></div></div>`,
        ),
      "POST /shopping/login": () => s.shop.sent("sign-in", redirect("/shopping/login")),
    }),
  }),
};
