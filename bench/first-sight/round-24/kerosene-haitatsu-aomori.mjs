import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ 18: ["灯油 18L", 2160], 36: ["灯油 36L", 4200], pump: ["給油ポンプ", 680] }),
  solution: ["article a", "#buy button", "text=次へ進む", "text=この内容で進む", see("text=ご注文を承りました")],
  routes: storefront({
    name: "青森燃料店",
    locale: "ja-JP",
    currency: "JPY",
    cart: (s) => `${s.lines()}<a href="/checkout">次へ進む</a>`,
    routes: (s) => ({
      "GET /checkout": () =>
        s.view(
          "配達時間",
          `<h1>配達時間の選択</h1><p>いつものご住所へお届けします。代金は月末にご請求します。</p><form method="post"><p><label><input type="radio" name="slot" value="am" checked> 午前</label> <label><input type="radio" name="slot" value="pm"> 午後</label></p><button>この内容で進む</button></form>`,
        ),
      "POST /checkout": () => s.order("ご注文を承りました"),
    }),
  }),
};
