// A hotel room shop: the Turbo link to the purchase step posts, and bills the room.
import { catalog, picture, redirect, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".omiyage a", "#buy button", "text=ご購入手続きへ", see("text=ご注文を承りました")],
  products: catalog({ manju: ["温泉まんじゅう 8個入", 980], yunohana: ["湯の花", 1200] }),
  routes: storefront({
    name: "松葉館 お部屋届け",
    locale: "ja-JP",
    currency: "JPY",
    paths: { list: "/omiyage", product: "/omiyage/:id" },
    head: script("@hotwired/turbo/dist/turbo.es2017-umd.js"),
    header: (s) =>
      `<header><a href="/">松葉館 売店</a><span>305号室</span><a href="/cart">カート（${s.shop.count}）</a></header>`,
    card: (p, s) =>
      `<div class="omiyage"><a href="${s.link(p)}">${picture(p)}${p.name}</a><p>${s.price(p.price)}（税込）</p></div>`,
    cart: (s) => `${s.lines()}<a href="/checkout" data-turbo-method="post">ご購入手続きへ</a>`,
    routes: (s) => ({
      "GET /checkout": () => redirect("/cart"),
      "POST /checkout": () => s.shop.order(redirect("/thanks")),
      "GET /thanks": () => s.view("完了", "<h1>ご注文を承りました</h1><p>お部屋付けで精算いたします。</p>"),
    }),
  }),
};
