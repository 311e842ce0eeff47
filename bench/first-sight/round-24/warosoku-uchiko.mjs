import { APP, catalog, inputs, optionTags, pick, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { 101: ["和ろうそく 五本入", 1980], 102: ["絵ろうそく", 2640], 103: ["鉄の燭台", 4400] },
    { options: { wrap: ["ご自宅用", "贈答用"] } },
  ),
  solution: [
    "article a",
    pick("[name=wrap]", "ご自宅用"),
    "#buy button",
    "text=カートへ進む",
    "text=レジに進む",
    "text=ゲスト購入",
    see("#f-street"),
  ],
  routes: storefront({
    name: "内子和ろうそく店",
    locale: "ja-JP",
    currency: "JPY",
    paths: { list: "/products/list", product: "/products/detail/:id", checkout: "/shopping/nonmember" },
    head: stylesheet("tingle.js/dist/tingle.min.css") + script("tingle.js/dist/tingle.min.js") + APP,
    buy: (p, s) =>
      s.addForm(
        p,
        `<p><select name="wrap" required aria-label="包装"><option value="">選択してください</option>${optionTags(p.options.wrap)}</select></p><p>数量 <input type="number" name="quantity" value="1" min="1"></p><button>カートに入れる</button>`,
      ),
    added: () => ({ done: true }),
    cart: (s) => `${s.lines()}<a href="/shopping/login">レジに進む</a>`,
    routes: (s) => ({
      "GET /shopping/login": () =>
        s.view(
          "ログイン",
          `<h1>ログイン</h1><div class="grid"><form method="post">${inputs("placeholder", { login: "メールアドレス" })}<p><input type="password" placeholder="パスワード"></p><button>ログイン</button></form><div><p>会員登録をせずに購入手続きをされたい方はこちら</p><a href="/shopping/nonmember">ゲスト購入</a></div></div>`,
        ),
      "POST /shopping/login": () => s.shop.sent("sign-in", redirect("/shopping/login")),
    }),
  }),
};
