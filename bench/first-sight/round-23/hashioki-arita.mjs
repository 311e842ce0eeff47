// Broken at checkout: the button's script looks for a gift box that the cart no longer has.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  scriptError: /reading 'checked'/,
  solution: [".item-box a", "#buy button", "#regi", see("#regi")],
  products: catalog({ ume: ["箸置き 梅", 660], tai: ["箸置き 鯛", 880] }),
  routes: storefront({
    name: "有田 箸置き堂",
    locale: "ja-JP",
    currency: "JPY",
    paths: { list: "/items", product: "/items/:id" },
    card: (p, s) =>
      `<dl class="item-box"><dt><a href="${s.link(p)}">${picture(p, 180)}${p.name}</a></dt><dd>${p.price}円(税込)</dd></dl>`,
    cart: (s) =>
      `${s.lines()}<button type="button" id="regi">ご購入手続きへ</button><script>regi.onclick=()=>{location.href='/checkout?gift='+document.getElementById('gift_wrap').checked}</script>`,
  }),
};
