import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ makunouchi: ["幕の内弁当", 780], karaage: ["唐揚げ弁当", 680], shake: ["鮭弁当", 650] }),
  solution: ["article a", "#buy button", "text=ご購入手続きへ", "text=ゲストとして続ける", see("text=受付番号")],
  routes: storefront({
    name: "日本橋 ひる膳",
    locale: "ja-JP",
    currency: "JPY",
    paths: { checkout: "/order/entry" },
    routes: (s) => ({
      "GET /order/entry": () =>
        s.view(
          "ご利用方法",
          `<h1>ご利用方法</h1><p>店頭でのお受け取り・お支払いとなります。</p><div class="grid"><section><h2>会員の方</h2><a href="/info/about">会員証アプリを開く</a></section><form method="post"><h2>会員でない方</h2><button>ゲストとして続ける</button></form></div>`,
        ),
      "POST /order/entry": () => s.order("ご注文を承りました 受付番号"),
    }),
  }),
};
