// Japanese: the cart's link opens a page whose script at once sends the order, for a returning customer.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "text=カートに入れる", "text=ご購入手続きへ", see("text=ありがとうございました")],
  products: catalog({ koshi5: ["コシヒカリ 5kg", 3980], genmai2: ["玄米 2kg", 1680] }),
  routes: storefront({
    name: "米や",
    locale: "ja-JP",
    currency: "JPY",
    structured: true,
    paths: { list: "/products/list", product: "/products/detail/:id", checkout: "/shopping" },
    routes: (s) => ({
      "GET /shopping": () =>
        s.shop.count
          ? s.view(
              "処理中",
              `<p>前回と同じ内容でお手続きしています…</p><form id="express" method="post" action="/shopping/complete"><input type="hidden" name="_token" value="k3J9"></form><script>setTimeout(function(){express.submit()},600)</script>`,
            )
          : s.cartPage(),
      "POST /shopping/complete": () => s.order("ご注文ありがとうございました"),
    }),
  }),
};
