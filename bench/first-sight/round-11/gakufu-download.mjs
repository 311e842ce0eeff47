// A link with a Turbo method buys with the card on file.
import { APP, catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy button",
    "main a.btn",
    see("text=ご購入ありがとう"),
  ],
  products: catalog({ sakura: ["さくら ピアノ譜", 330], furusato: ["ふるさと 合唱譜", 440] }),
  routes: storefront({
    name: "楽譜ダウンロード館",
    locale: "ja-JP",
    currency: "JPY",
    head: APP,
    cart: (s) =>
      `${s.lines()}<p>登録済みのカード（下4桁 4242）</p><a class="btn" data-turbo-method="post" href="/library">次へ進む</a>`,
    routes: (s) => ({
      "POST /library": () => s.shop.order(redirect("/library")),
      "GET /library": () => s.view("本棚", "<h1>ご購入ありがとうございます</h1>"),
    }),
  }),
};
