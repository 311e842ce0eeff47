import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  products: catalog({ soba: ["そばざる", 2800], bon: ["盆ざる 30cm", 4200], kome: ["米とぎざる", 6600] }),
  solution: ["article a", "#buy button", "main a.button", see("text=お支払い方法がありません")],
  routes: storefront({
    name: "佐渡竹細工店",
    locale: "ja-JP",
    currency: "JPY",
    paths: { checkout: "/shopping" },
    routes: (s) => ({
      "GET /shopping": () => redirect("/shopping/error"),
      "GET /shopping/error": () =>
        s.view(
          "購入エラー",
          `<h1>購入エラー</h1><p role="alert">ご利用いただけるお支払い方法がありません。現在ご注文を承れません。</p><a href="/cart">カートに戻る</a>`,
        ),
    }),
  }),
};
