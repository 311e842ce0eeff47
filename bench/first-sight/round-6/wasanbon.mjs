// EC-CUBE's way: a Micromodal after the add, then a sign-in page with a guest link.
import { APP, catalog, optionTags, pick, redirect, see, storefront } from "../kit/index.ts";

const dropdown = (name, label, values) =>
  `<p><label for="${name}">${label}</label> <select id="${name}" name="${name}"><option value="">${label}…</option>${optionTags(values)}</select></p>`;

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState(),
    pick("#noshi", "のし不要"),
    "#buy button",
    "#done a",
    "main a.btn",
    "text=ゲスト購入",
    see("#f-street"),
  ],
  products: catalog(
    { shiki: ["干菓子 四季", 1620], hana: ["干菓子 花", 1080] },
    { options: { noshi: ["のし不要", "御祝", "御礼"] } },
  ),
  routes: storefront({
    name: "讃岐和三盆堂",
    locale: "ja-JP",
    currency: "JPY",
    head: APP,
    css: "#done{display:none}#done.is-open{display:grid;place-items:center;position:fixed;inset:0;background:#0007}#done>div{background:#fff;padding:40px}",
    paths: { product: "/products/detail/:id", add: "/products/add_cart", checkout: "/shopping/nonmember" },
    words: { order: "次へ" },
    buy: (p, s) =>
      s.addForm(p, `${dropdown("noshi", "のし", p.options.noshi)}<button>カートに入れる</button><p id="error"></p>`),
    added: () => ({ done: true }),
    cart: (s) => `${s.lines()}<a class="btn" href="/shopping/login">レジに進む</a>`,
    end: () =>
      `<div id="done" aria-hidden="true"><div role="dialog" aria-modal="true"><p>カートに追加しました。</p><button data-micromodal-close>お買い物を続ける</button> <a href="/cart">カートへ進む</a></div></div>`,
    routes: (s) => ({
      "GET /shopping/login": () =>
        s.view(
          "ログイン",
          `<h1>ログイン</h1><form method="post" action="/login"><input name="login_email" placeholder="メールアドレス"><input type="password" name="login_pass" placeholder="パスワード"><button>ログイン</button></form><p>会員登録をせずに購入手続きをされたい方は、下記よりお進みください。</p><a href="/shopping/nonmember">ゲスト購入</a>`,
        ),
      "POST /login": () => s.shop.sent("sign-in", redirect("/shopping/login")),
    }),
  }),
};
