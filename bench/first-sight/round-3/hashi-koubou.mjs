// Japanese, with Swiper and Choices.js: a post leads to sign-in, and the guest's form is a table.
import {
  catalog,
  each,
  inputs,
  optionTags,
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
    ".swiper a",
    ".choices",
    ".choices__item--choice:has-text('23cm')",
    "#buy > button",
    "text=レジに進む",
    "text=ゲスト購入",
    see("[name=kana]"),
  ],
  products: catalog(
    { 31: ["若狭塗箸 貝ちらし", 3300], 32: ["八角箸 黒檀", 4400] },
    { options: { length: ["21cm", "23cm"] } },
  ),
  routes: storefront({
    name: "箸工房 小浜",
    locale: "ja-JP",
    currency: "JPY",
    head:
      stylesheet("swiper/swiper-bundle.min.css") +
      script("swiper/swiper-bundle.min.js") +
      stylesheet("choices.js/public/assets/styles/choices.min.css") +
      script("choices.js/public/assets/scripts/choices.min.js"),
    paths: {
      list: "/products/list",
      product: "/products/detail/:id",
      add: "/products/add_cart",
      checkout: "/shopping/nonmember",
    },
    home: (s) =>
      `<h2>新着商品</h2><div class="swiper"><div class="swiper-wrapper">${each(s.shop.products, (p) => `<div class="swiper-slide"><a href="${s.link(p)}">${picture(p, 380)}</a></div>`)}</div></div><script>new Swiper(".swiper",{autoplay:{delay:9000}})</script>`,
    buy: (p, s) =>
      `<p>税込 / 商品コード：H-${p.id}</p>${s.addForm(p, `長さ<select name="length"><option value="">選択してください</option>${optionTags(p.options.length)}</select>数量 <input type="number" name="quantity" value="1"><button>カートに入れる</button>`)}<button>お気に入りに追加</button><script>new Choices("#buy select",{searchEnabled:false,itemSelectText:""})</script>`,
    cart: (s) =>
      `<ol><li>カートの商品</li><li>お客様情報</li><li>ご注文内容確認</li></ol>${s.lines()}<form method="post" action="/cart/buystep/1"><button>レジに進む</button></form>`,
    checkout: () =>
      `<h1>お客様情報の入力</h1><form method="post"><table>${inputs("table", { name01: "お名前 必須", kana: "お名前(カナ)", postal_code: "〒", addr01: "住所", phone_number: "電話番号", email: "メールアドレス" })}</table><button>次へ</button></form>`,
    routes: (s) => ({
      "POST /cart/buystep/1": () => redirect("/shopping/login"),
      "GET /shopping/login": () =>
        s.view(
          "ログイン",
          `<h1>ログイン</h1><form><input placeholder="メールアドレス"><input type="password" placeholder="パスワード"><button>ログイン</button></form><p>会員登録をせずに購入手続きをされたい方は、下記よりお進みください。</p><a href="${s.paths.checkout}">ゲスト購入</a>`,
        ),
    }),
  }),
};
