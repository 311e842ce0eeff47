import { catalog, pause, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  products: catalog({ hinoki: ["檜の柄杓", 2860], teoke: ["さわらの手桶", 9900] }),
  solution: ["h3", "#buy button", "text=ご購入手続きへ", see("text=エラーが発生しました")],
  routes: storefront({
    name: "木曽桶店",
    locale: "ja-JP",
    currency: "JPY",
    routes: (site) => ({
      "GET /checkout": () =>
        site.view(
          "ご購入手続き",
          `<h1>ご購入手続き</h1><div id="mount">読み込み中…</div><script>fetch('/api/checkout/session').then(r=>{if(!r.ok)throw r;return r.text()}).then(html=>{mount.innerHTML=html},()=>{mount.innerHTML='<p role="alert">エラーが発生しました。時間をおいて再度お試しください。</p><a href="/cart">カートに戻る</a>'})</script>`,
        ),
      "GET /api/checkout/session": () => pause(900).then(() => status(500, { error: "merchant_not_configured" })),
    }),
  }),
};
