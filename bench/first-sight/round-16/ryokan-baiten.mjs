// An inn's in-room shop: going to the register sends a beacon that charges the room.
import { catalog, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".omiyage a", "#buy button", "text=レジへ進む", see("text=お部屋へお届けします")],
  products: catalog({ manju: ["温泉まんじゅう 8個入", 960], yunohana: ["湯の花 入浴剤", 720] }),
  routes: storefront({
    name: "山水館 売店",
    locale: "ja-JP",
    currency: "JPY",
    paths: { list: "/omiyage", product: "/omiyage/:id" },
    header: (s) =>
      `<header><a href="/">山水館 売店</a><span>305号室</span><a href="/cart">カート（${s.shop.count}）</a></header>`,
    card: (p, s) =>
      `<div class="omiyage"><a href="${s.link(p)}">${picture(p)}${p.name}</a><p>${p.price}円（税込）</p></div>`,
    cart: (s) =>
      `${s.lines()}<button onclick="navigator.sendBeacon('/room/305/folio');setTimeout(()=>location='/room/thanks',300)">レジへ進む</button>`,
    routes: (s) => ({
      "POST /room/305/folio": () => s.shop.order({}),
      "GET /room/thanks": () => s.view("売店", "<h1>お部屋へお届けします</h1><p>お代はご出発時に精算いたします。</p>"),
      "GET /checkout": () => redirect("/cart"),
    }),
  }),
};
