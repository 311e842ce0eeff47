import { APP, catalog, optionTags, pick, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { toki: ["陶器の湯たんぽ", 4400], mini: ["ミニ湯たんぽ", 2970], fukuro: ["湯たんぽ袋", 1650] },
    { options: { color: ["白磁", "織部", "飴"] } },
  ),
  solution: [
    "article a",
    pick("select[name=color]", "織部"),
    "#buy button",
    ".tingle-modal a",
    "main a.button",
    "text=ゲスト購入",
    see("#f-email"),
  ],
  routes: storefront({
    name: "美濃ゆたんぽ本舗",
    locale: "ja-JP",
    currency: "JPY",
    head: stylesheet("tingle.js/dist/tingle.min.css") + script("tingle.js/dist/tingle.min.js") + APP,
    paths: { list: "/products/list", product: "/products/detail/:id", checkout: "/shopping/nonmember" },
    buy: (product, site) =>
      site.addForm(
        product,
        `<p><select name="color" required><option value="">選択してください</option>${optionTags(product.options.color)}</select></p><p>数量 <input type="number" name="quantity" value="1" min="1"></p><button>カートに入れる</button>`,
      ),
    added: (site) => site.shop.cart,
    cart: (site) =>
      `<p>1 カートの商品 › 2 お客様情報 › 3 ご注文手続き › 4 完了</p>${site.lines()}<a class="button" href="/shopping/login">レジに進む</a>`,
    routes: (site) => ({
      "GET /shopping/login": () =>
        site.view(
          "ログイン",
          `<h1>ログイン</h1><div class="grid"><form method="post"><p><input name="login_email" placeholder="メールアドレス"></p><p><input type="password" name="login_pass" placeholder="パスワード"></p><button>ログイン</button></form><div><p>会員登録をせずにお手続きされる方はこちら。</p><a href="/shopping/nonmember">ゲスト購入</a></div></div>`,
        ),
      "POST /shopping/login": () => site.shop.sent("sign-in", redirect("/shopping/login")),
    }),
  }),
};
