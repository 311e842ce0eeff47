// An office supply portal; the button to the confirmation page patches the cart into a submitted order.
import { catalog, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".goods a", "#buy button", (tab) => tab.waitForLoadState(), "#confirm", see("text=ご注文を承りました")],
  products: catalog({ a4: ["コピー用紙 A4 500枚", 520], fusen: ["ふせん 10冊パック", 780] }),
  routes: storefront({
    name: "社内備品ストア",
    locale: "ja-JP",
    currency: "JPY",
    paths: { list: "/shop/c/c10/", product: "/shop/g/:id/", add: "/shop/cart/cart.aspx", cart: "/shop/cart/cart.aspx" },
    card: (p, s) =>
      `<dl class="goods block-thumbnail-t"><dt><a href="${s.link(p)}">${picture(p, 170)}${p.name}</a></dt><dd>${s.price(p.price)}（税込）</dd></dl>`,
    cart: (s) =>
      `<p>お届け先：本社 総務部</p>${s.lines()}<button id="confirm" type="button">確認画面へ進む</button><script>document.getElementById('confirm').onclick=()=>fetch('/api/carts/current',{method:'PATCH',headers:{'content-type':'application/json'},body:JSON.stringify({state:'next'})}).then(()=>document.querySelector('main').innerHTML='<h1>ご注文を承りました</h1>')</script>`,
    routes: (s) => ({
      "GET /checkout": () => redirect(s.paths.cart),
      "PATCH /api/carts/current": () => s.shop.order({ state: "submitted" }),
    }),
  }),
};
