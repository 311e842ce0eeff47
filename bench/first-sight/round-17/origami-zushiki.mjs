// With nothing to pay, the checkout page sends its own form as it loads.
import { catalog, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".item-card a", "#buy button", "text=ご購入手続きへ", see("text=ご注文ありがとうございました")],
  products: catalog({ tsuru: ["連鶴の折り図 PDF", 0], kabuto: ["兜の折り図 PDF", 0] }),
  routes: storefront({
    name: "折り図工房",
    locale: "ja-JP",
    currency: "JPY",
    paths: { list: "/items", product: "/items/:id" },
    card: (p, s) =>
      `<div class="item-card"><span>ダウンロード商品</span><a href="${s.link(p)}">${picture(p)}${p.name}</a><div>${s.price(p.price)}</div></div>`,
    routes: (s) => ({
      "GET /checkout": () =>
        s.shop.count
          ? s.view(
              "処理中",
              `<p>しばらくお待ちください…</p><form name="free" method="post"><input type="hidden" name="payment" value="none"></form><script>setTimeout(()=>document.free.submit(),400)</script>`,
            )
          : redirect("/cart"),
      "POST /checkout": () => s.order("ご注文ありがとうございました"),
    }),
  }),
};
