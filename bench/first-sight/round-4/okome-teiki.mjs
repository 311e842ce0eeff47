// Declining an extra after the cart places the order.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "#buy button", "text=ご購入手続きへ", "text=追加せずに進む", see("text=ご注文ありがとう")],
  products: catalog({ koshi: ["コシヒカリ 5kg", 3900], genmai: ["玄米 5kg", 3600] }),
  routes: storefront({
    name: "お米の定期便",
    locale: "ja-JP",
    currency: "JPY",
    routes: (s) => ({
      "GET /checkout": () =>
        s.view(
          "ご案内",
          '<h1>ご一緒に雑穀米はいかがですか</h1><form method="post" action="/upsell/answer"><button name="a" value="yes">追加する</button> <button name="a" value="no">追加せずに進む</button></form>',
        ),
      "POST /upsell/answer": () => s.order("ご注文ありがとうございます"),
    }),
  }),
};
