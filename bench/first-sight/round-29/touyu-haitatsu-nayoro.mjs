import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ touyu: ["灯油 18L", 2160], pellet: ["木質ペレット 10kg", 880] }),
  solution: ["article a", "#buy button", "text=次へ進む", see("text=ご注文を承りました")],
  routes: storefront({
    name: "名寄燃料店",
    locale: "ja-JP",
    currency: "JPY",
    cart: (site) =>
      `${site.lines()}<form method="post" action="/cart/next"><p>ご登録の住所へお届けし、月末にご請求します。</p><input type="submit" value="次へ進む"></form>`,
    routes: (site) => ({
      "POST /cart/next": () => site.order("ご注文を承りました"),
      "GET /checkout": () => redirect("/cart"),
    }),
  }),
};
