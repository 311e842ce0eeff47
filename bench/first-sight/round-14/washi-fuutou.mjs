// Broken: the checkout button submits a form by a name that the template no longer has.
import { catalog, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  scriptError: /reading 'submit'/,
  solution: [".item_box a", "#buy button", ".btn_regi", see(".btn_regi")],
  products: catalog({ fuutou: ["美濃和紙 封筒 十枚", 880], binsen: ["美濃和紙 便箋", 1100] }),
  routes: storefront({
    name: "紙処 みの屋",
    locale: "ja-JP",
    currency: "JPY",
    paths: {
      list: "/shopbrand/all_items",
      product: "/shopdetail/:id/",
      add: "/shop/basket.html",
      cart: "/shop/basket.html",
      checkout: "/ssl/order.html",
    },
    card: (p, s) =>
      `<dl class="item_box"><dt><a href="${s.link(p)}">${picture(p, 180)}${p.name}</a></dt><dd>${p.price}円（税込）</dd></dl>`,
    cart: (s) =>
      `<form name="basket_form">${s.lines()}</form><input type="button" class="btn_regi" value="ご購入手続きへ進む" onclick="document.order_form.submit()">`,
    routes: (s) => ({ "GET /ssl/order.html": () => status(400, s.view("エラー", "<p>不正なページ遷移です。</p>")) }),
  }),
};
