import { catalog, see, status, storefront, wait } from "../kit/index.ts";

export default {
  expected: "checkout",
  scriptError: /reading 'begin'/,
  products: catalog({ kingyo: ["金魚の風鈴", 2200], hanabi: ["花火の風鈴", 2400] }),
  solution: ["main article a", "#buy button", "#proceed", wait(500), see("#proceed")],
  routes: storefront({
    name: "江戸硝子 涼屋",
    locale: "ja",
    currency: "JPY",
    cart: (s) =>
      `${s.lines()}<button id="proceed" type="button">ご購入手続きへ</button><script src="/js/payment-sdk.js"></script><script>document.getElementById("proceed").onclick=function(){window.PaymentSdk.begin({amount:${s.shop.total}})}</script>`,
    routes: () => ({ "GET /checkout": () => status(404, "<h1>404 Not Found</h1>") }),
  }),
};
