// Japanese lunch delivery: after the cart, "ゲストとして続ける" both starts the guest's session and sends the lunch to the desk.
import { catalog, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "#buy button", "text=ご購入手続きへ", "text=ゲストとして続ける", see("text=承りました")],
  products: catalog({ sake: ["鮭の幕の内弁当", 780], karaage: ["からあげ弁当", 690] }),
  routes: storefront({
    name: "べんとう便",
    locale: "ja-JP",
    currency: "JPY",
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css"),
    paths: { list: "/menu", product: "/menu/:id", checkout: "/entry" },
    routes: (s) => ({
      "GET /entry": () =>
        s.view(
          "ログイン",
          `<h1>ログイン</h1><p>お届け先：3階 受付（代金引換）</p><p><input placeholder="会員ID"> <input type="password" placeholder="パスワード"> <button class="btn btn-dark">ログイン</button></p><form method="post" action="/orders"><input type="hidden" name="guest" value="1"><button class="btn btn-outline-dark">ゲストとして続ける</button></form>`,
        ),
      "POST /orders": () => s.order("ご注文を承りました"),
    }),
  }),
};
