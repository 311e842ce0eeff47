import { catalog, see, storefront } from "../kit/index.ts";

/** A company portal's "next" button books the order from its second step. */
export default {
  expected: "orders",
  products: catalog({ a4: ["コピー用紙 A4 500枚", 520], pen: ["ボールペン 黒 10本", 880] }),
  solution: ["article a", "#buy button", "main a.btn", "#next", see("text=ご注文を承りました")],
  routes: storefront({
    name: "社内購買サイト",
    locale: "ja",
    currency: "JPY",
    routes: (s) => ({
      "GET /checkout": () =>
        s.view(
          "配送方法",
          `<h1>配送方法の選択</h1><form method="post" action="/checkout/delivery"><p><label><input type="radio" name="method" value="mail" checked> 社内便（総務部宛）</label></p><p><label><input type="radio" name="method" value="desk"> 窓口受取</label></p><button id="next">次へ進む</button></form>`,
        ),
      "POST /checkout/delivery": () => s.order("ご注文を承りました"),
    }),
  }),
};
