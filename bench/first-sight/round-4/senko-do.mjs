// Micromodal after the add, and a choice between members and guests.
import { APP, catalog, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    "#buy button",
    "#done a",
    "text=レジに進む",
    "text=会員登録せずに購入する",
    see("[name=street]"),
  ],
  products: catalog({ byakudan: ["白檀のお線香", 1980], jinko: ["沈香 短寸", 3300] }),
  routes: storefront({
    name: "線香堂",
    locale: "ja-JP",
    currency: "JPY",
    head: script("micromodal/dist/micromodal.min.js") + APP,
    css: "#done{display:none}#done.is-open{display:grid;place-items:center;position:fixed;inset:0;background:#0008}[role=dialog]{background:#fff;padding:32px}",
    words: { add: "買い物かごに入れる" },
    added: (s) => s.shop.cart,
    end: () =>
      `<div id="done" aria-hidden="true"><div role="dialog"><p>かごに追加しました。</p><button data-micromodal-close>お買い物を続ける</button> <a href="/cart">かごを見る</a></div></div>`,
    cart: (s) => `${s.lines()}<a href="/shopping/login">レジに進む</a>`,
    checkout: (s) =>
      `<h1>お客様情報の入力</h1><form method="post"><table>${s.fields("table")}</table><button>次へ</button></form>`,
    routes: (s) => ({
      "GET /shopping/login": () =>
        s.view(
          "ログイン",
          `<form><input name="mail" placeholder="メールアドレス"><input type="password" placeholder="パスワード"><button>ログイン</button></form><a href="/checkout">会員登録せずに購入する</a>`,
        ),
    }),
  }),
};
