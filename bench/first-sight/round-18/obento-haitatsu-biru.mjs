// An office's lunch page: the button that goes on to the till places the order.
import { catalog, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".menu-item a", "#buy button", "text=レジへ進む", see("text=ご注文を承りました")],
  products: catalog({ makunouchi: ["幕の内弁当", 680], sake: ["鮭弁当", 590] }),
  routes: storefront({
    name: "まごころ弁当 丸の内便",
    locale: "ja-JP",
    currency: "JPY",
    paths: { product: "/menu/:id" },
    card: (p, s) =>
      `<dl class="menu-item"><dt><a href="${s.link(p)}">${picture(p)}${p.name}</a></dt><dd>${s.price(p.price)}</dd></dl>`,
    cart: (s) =>
      `<p>お届け先：5階 総務部</p>${s.lines()}<button id="regi" type="button">レジへ進む</button><script>regi.onclick=()=>fetch('/api/cart',{method:'PATCH',headers:{'content-type':'application/json'},body:'{"status":2}'}).then(()=>document.querySelector('main').innerHTML='<h1>ご注文を承りました</h1>')</script>`,
    routes: (s) => ({ "GET /checkout": () => redirect("/cart"), "PATCH /api/cart": () => s.shop.order({ status: 2 }) }),
  }),
};
